import type { Move } from './moves';

/** What is proved about a position. `winnable` carries a line of single moves that the engine replayed. */
export type Answer =
  { readonly verdict: 'winnable'; readonly line: readonly Move[] } | { readonly verdict: 'lost' | 'unknown' };

export type Verdict = Answer['verdict'];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the solver has found out about a starting position. */
export interface Rating {
  readonly verdict: Verdict;
  /** The fewest rotations with which the solver has won it: best known, not proved least. */
  readonly par?: number;
  readonly difficulty?: Difficulty;
}

import type { Suit } from './cards';
import type { Move } from './moves';

/** What is proved about a position. `winnable` carries a line of single moves that the engine replayed. */
export type Answer =
  | { readonly verdict: 'winnable'; readonly line: readonly Move[] }
  /** `adrift` is a suit left with no ace or king to end on, where that is the cause. */
  | { readonly verdict: 'lost'; readonly adrift?: Suit }
  | { readonly verdict: 'unknown' };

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

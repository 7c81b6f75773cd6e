import type { Card, Suit } from './cards';
import type { Move } from './moves';
import type { Fan } from './piles';

/** What is proved about a position. `winnable` carries a line of single moves that the engine replayed. */
export type Answer =
  | { readonly verdict: 'winnable'; readonly line: readonly Move[] }
  | { readonly verdict: 'lost' }
  | { readonly verdict: 'unknown' };

export type Verdict = Answer['verdict'];

/** A proof of a loss that a person can see. */
export type Obstacle =
  /** These suits have no ace or king to end on, and can get none. */
  | { readonly kind: 'noAnchor'; readonly suits: readonly Suit[] }
  /** Each of these suits can end only on an anchor that lies over a card of another of them. */
  | { readonly kind: 'deadlock'; readonly suits: readonly Suit[] }
  /** It cannot be finished even with the other suits taken away. */
  | { readonly kind: 'blocked'; readonly suit: Suit }
  /** The same, where `under`, of that suit and higher in the fan than `card`, can never move. */
  | {
      readonly kind: 'trapped';
      readonly suit: Suit;
      readonly fan: Fan;
      readonly card: Card;
      readonly under: Card;
    };

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the solver has found out about a starting position. */
export interface Rating {
  readonly verdict: Verdict;
  /** The fewest rotations with which the solver has won it: best known, not proved least. */
  readonly par?: number;
  readonly difficulty?: Difficulty;
}

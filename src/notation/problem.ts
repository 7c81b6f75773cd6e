import type { Card, Suit } from '../engine/cards';
import type { Move } from '../engine/moves';
import type { Fan, Pile } from '../engine/piles';
import type { Refusal } from '../engine/rules';

export const MAX_BYTES = 1024 * 1024;
export const MAX_MOVES = 100_000;

export type Direction = 'up' | 'down';
export type Label = 'deal' | 'rotations' | 'moves' | Direction | Fan;

/** Reasons that quote the offending text. */
export type TextReason =
  | 'strayLine'
  | 'unknownLabel'
  | 'noSuchFan'
  | 'badDeal'
  | 'badLink'
  | 'unclearRotations'
  | 'initialOrRotation'
  | 'movesApart'
  | 'badRotations'
  | 'notACard'
  | 'notAMove'
  | 'italianSuit'
  | 'italianRank';

/** Why a text is not a game. Lines and moves count from 1. */
export type Problem = { readonly line?: number } & (
  | {
      readonly reason:
        | 'tooLarge'
        | 'tooManyMoves'
        | 'notText'
        | 'unmarkedUtf16'
        | 'empty'
        | 'noGame'
        | 'twoGames'
        | 'notFreshRows';
    }
  /** The text names a puzzle, which the caller may open. */
  | { readonly reason: 'puzzle'; readonly puzzle: number }
  | { readonly reason: TextReason; readonly text: string }
  | { readonly reason: 'missingLine'; readonly label: 'rotations' | Direction }
  | { readonly reason: 'givenTwice'; readonly label: Label; readonly firstLine: number }
  | { readonly reason: 'suitTwice' | 'suitMissing'; readonly label: Direction; readonly suit: Suit }
  | { readonly reason: 'missingCards' | 'cutShort'; readonly missing: readonly Card[] }
  | { readonly reason: 'shortFan'; readonly fan: Fan; readonly missing: readonly Card[] }
  | {
      readonly reason: 'thirdCopy';
      readonly card: Card;
      /** Where the first two copies lie. */
      readonly piles: readonly Pile[];
      readonly missing: readonly Card[];
    }
  | {
      readonly reason: 'illegalMove';
      readonly number: number;
      readonly move: Move;
      readonly refusal: Refusal;
    }
);

/** Carries a problem up to `parseGame`; it never leaves the reader. */
export class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem.reason);
  }
}

export function refuse(problem: Problem): never {
  throw new Unreadable(problem);
}

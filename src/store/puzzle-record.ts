import type { Game } from '../engine/game';
import type { Position } from '../engine/position';

/** A listed puzzle's number, or the id of one of the player's own mistakes. */
export type PuzzleId = number | string;

/** One go at a puzzle. Dates are the player's own, as YYYYMMDD. */
export interface PuzzleAttempt {
  /** Its own, so that it counts once however often it is saved. */
  readonly id: string;
  readonly puzzle: PuzzleId;
  /** The date of which it is the daily puzzle, if it was opened as one. */
  readonly daily?: number;
  /** When it was begun, in milliseconds since 1970, and on which date. */
  readonly at: number;
  readonly day: number;
  /** The solver has helped. */
  readonly helped: boolean;
  /** How many of its moves were proved to lose. */
  readonly slips: number;
  /** The date on which it was solved. */
  readonly solvedOn?: number;
}

/** The puzzle last on the table. */
export interface PuzzleRecord {
  readonly attempt: PuzzleAttempt;
  readonly game: Game;
  /** The theme that the player has chosen to practise. */
  readonly theme?: string;
  /** False once the player has gone back to their game. */
  readonly isOpen: boolean;
}

/** The last winnable position of a reviewed game. It comes back as a puzzle after that day. */
export interface Mistake {
  readonly id: string;
  readonly start: Position;
  readonly day: number;
}

export interface PuzzleHistory {
  /** Those that were solved, had help or had a slip, oldest first. */
  readonly attempts: readonly PuzzleAttempt[];
  readonly mistakes: readonly Mistake[];
}

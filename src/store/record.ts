import type { Game } from '../engine/game';
import type { Rating } from '../engine/verdict';

/** How the player came by a game. */
export const ORIGINS = ['winnable', 'random', 'numbered', 'daily', 'imported'] as const;
export type Origin = (typeof ORIGINS)[number];

/** A game with all that is kept about it. Nothing here is taken back by undo. */
export interface GameRecord {
  readonly id: string;
  readonly game: Game;
  readonly origin: Origin;
  readonly rating: Rating;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly elapsedMs: number;
  /** The solver has shown the player something about this game. */
  readonly helped: boolean;
  /** The player has made a move in it, so it counts. Moves that came with an import are not theirs. */
  readonly played: boolean;
  /** The game that this one replaced on the table, so that a new deal can be taken back. */
  readonly previous?: string;
}

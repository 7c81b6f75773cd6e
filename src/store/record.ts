import type { Game } from '../engine/game';
import type { Rating } from '../engine/verdict';

const TOKEN_LENGTH = 10;
const FORK_MARK = '~';

/** How the player came by a game. */
export const ORIGINS = ['winnable', 'random', 'numbered', 'daily', 'imported'] as const;
export type Origin = (typeof ORIGINS)[number];

/** How a game stood when it was first won. Nothing that is done in it later changes this. */
export interface WinFigures {
  readonly elapsedMs: number;
  readonly moves: number;
  readonly rotations: number;
  readonly helped: boolean;
  /** The player's own date, as YYYYMMDD. Version 1 did not keep it. */
  readonly day?: number;
}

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
  /** The player's own date of their last move, as YYYYMMDD. */
  readonly movedOn?: number;
  /** The most cards that it has had home, if that is more than it has. */
  readonly mostHome?: number;
  readonly win?: WinFigures;
  /** The game that this one replaced on the table, so that a new deal can be taken back. */
  readonly previous?: string;
}

/** About 51 random bits, in one letter case because some file systems know no other. */
export const newToken = (random: () => number): string =>
  Array.from({ length: TOKEN_LENGTH }, () => Math.floor(random() * 36).toString(36)).join('');

export const newRecordId = (): string => newToken(Math.random);

/** A fork is play that a stale window made: a record of its own, but the same game in the statistics. */
export const forkIdOf = (id: string, author: string): string => id + FORK_MARK + author;
export const isFork = (id: string): boolean => id.includes(FORK_MARK);
export const gameIdOf = (id: string): string => id.split(FORK_MARK)[0]!;

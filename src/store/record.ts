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

/** What a mode keeps about a play, as JSON. Where two copies of it meet, their lists are joined. */
export type Data = Readonly<Record<string, unknown>>;

/** A play with all that is kept about it: a game, a second try, a puzzle or a lesson. Undo takes none of it back. */
export interface PlayRecord {
  readonly id: string;
  /** Names the mode that takes it up. */
  readonly kind: string;
  /** What it is a play of, such as a puzzle's number. The store can find the latest play of a subject. */
  readonly subject?: string;
  readonly game: Game;
  readonly data?: Data;
  /** Only a game and a second try have one. They alone are listed and counted as games. */
  readonly origin?: Origin;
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
  /** The last game on the table before this play. Undo and Go to my game return to it. */
  readonly previous?: string;
}

/** The values of `first` stand, but for lists, which gain the items of `other`. */
export function mergeData(first?: Data, other?: Data): Data | undefined {
  if (!first || !other) return first ?? other;
  const lists = Object.entries(other).flatMap(([key, items]) => {
    const own = first[key];
    return Array.isArray(items) && Array.isArray(own) ? [[key, [...new Set([...items, ...own])].sort()]] : [];
  });
  return { ...first, ...Object.fromEntries(lists) };
}

/** About 51 random bits, in one letter case because some file systems know no other. */
export const newToken = (random: () => number): string =>
  Array.from({ length: TOKEN_LENGTH }, () => Math.floor(random() * 36).toString(36)).join('');

export const newRecordId = (): string => newToken(Math.random);

/** A fork is play that a stale window made: a record of its own, but the same game in the statistics. */
export const forkIdOf = (id: string, author: string): string => id + FORK_MARK + author;
export const isFork = (id: string): boolean => id.includes(FORK_MARK);
export const gameIdOf = (id: string): string => id.split(FORK_MARK)[0]!;

import type { Rating } from '../engine/verdict';
import { betterRating, type StoredGame } from './format';
import { gameIdOf, type Origin } from './record';
import type { Saved } from './revision';

interface Moment {
  readonly turn: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export interface Win extends Moment {
  readonly elapsedMs: number;
  readonly moves: number;
  readonly rotations: number;
  readonly helped: boolean;
}

/**
 * What one window knew of a game when it played it. Entries merge in any order, any number of times.
 * One with turn 0 only improves the rating of a game that counts already.
 */
export interface Entry extends Moment {
  readonly id: string;
  readonly origin: Origin;
  readonly deal?: number;
  readonly rating: Rating;
  /** The first win. */
  readonly win?: Win;
}

const isEntry = (entry?: Partial<Entry>): boolean =>
  typeof entry?.id === 'string' && typeof entry.turn === 'number' && entry.rating?.verdict !== undefined;

/** The checksum has vouched for the details; a full schema would double the time that statistics take. */
export function parseEntries(data: unknown): Entry[] {
  if (!Array.isArray(data) || !data.every(isEntry)) throw new TypeError('These are not results.');
  return data;
}

/** A record that can be loaded, and how far it has got. */
export type Kept = StoredGame['progress'] &
  Pick<StoredGame, 'elapsedMs' | 'helped'> & { readonly id: string };

export interface Result extends Entry {
  /** For the games last on the table: the record and its forks. */
  readonly kept?: readonly Kept[];
}

export const keptOf = ({ revision, game }: Saved): Kept => ({
  id: revision.id,
  ...game.progress,
  elapsedMs: game.elapsedMs,
  helped: game.helped,
});

/** An entry that makes the game count. */
export function entryOf({ revision: { id, turn }, game, everWon }: Saved, at: number): Entry {
  const { origin, deal, rating, elapsedMs, helped, progress } = game;
  const win = everWon && {
    turn,
    at,
    elapsedMs,
    moves: progress.moves,
    rotations: progress.rotations,
    helped,
  };
  return { id: gameIdOf(id), origin, deal, rating, turn, at, ...(win && { win }) };
}

export const ratingEntryOf = (saved: Saved): Entry => ({
  ...entryOf({ ...saved, everWon: false }, 0),
  turn: 0,
});

/** The clock only breaks ties, since it can be set back. */
export const earlierFirst = (a: Moment, b: Moment): number => a.turn - b.turn || a.at - b.at;

function merge(a: Entry, b: Entry): Entry {
  const win = !a.win || (b.win && earlierFirst(b.win, a.win) < 0) ? b.win : a.win;
  const later = earlierFirst(a, b) < 0 ? b : a;
  return { ...later, rating: betterRating(a.rating, b.rating), ...(win && { win }) };
}

/** One entry for each game. */
export function merged(all: readonly Entry[]): Entry[] {
  const games = new Map<string, Entry>();
  for (const next of all) {
    const known = games.get(next.id);
    games.set(next.id, known ? merge(known, next) : next);
  }
  return [...games.values()];
}

import type { Rating } from '../engine/verdict';
import { betterRating, type StoredGame } from './format';
import { gameIdOf, type Origin, type WinFigures } from './record';
import type { Saved } from './revision';

export interface Moment {
  readonly turn: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export type Win = Moment & WinFigures;

/**
 * What one window knew of a game when it played it. Entries merge in any order, any number of times.
 * One with turn 0 does not make its game count: it brings only a rating, or help.
 */
export interface Entry extends Moment {
  readonly id: string;
  readonly origin: Origin;
  readonly deal?: number;
  readonly rating: Rating;
  /** The first win. */
  readonly win?: Win;
  /** When the solver first helped. */
  readonly help?: Moment;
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
export function entryOf({ revision: { id, turn }, game }: Saved, at: number): Entry {
  const { origin, deal, rating, win, helped } = game;
  return {
    id: gameIdOf(id),
    origin,
    deal,
    rating,
    turn,
    at,
    ...(win && { win: { turn, at, ...win } }),
    ...(helped && { help: { turn, at } }),
  };
}

/** An entry that brings only the rating. */
export function ratingEntryOf({ revision, game: { origin, deal, rating } }: Saved): Entry {
  return { id: gameIdOf(revision.id), origin, deal, rating, turn: 0, at: 0 };
}

/** The clock only breaks ties, since it can be set back. */
export const earlierFirst = (a: Moment, b: Moment): number => a.turn - b.turn || a.at - b.at;

const firstOf = <T extends Moment>(a?: T, b?: T): T | undefined =>
  !a || (b && earlierFirst(b, a) < 0) ? b : a;

function merge(a: Entry, b: Entry): Entry {
  const [win, help] = [firstOf(a.win, b.win), firstOf(a.help, b.help)];
  const later = earlierFirst(a, b) < 0 ? b : a;
  return { ...later, rating: betterRating(a.rating, b.rating), ...(win && { win }), ...(help && { help }) };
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

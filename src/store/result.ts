import { CARD_COUNT } from '../engine/cards';
import type { Rating } from '../engine/verdict';
import { betterRating, mostHomeOf, type StoredGame } from './format';
import { gameIdOf, type Origin, type WinFigures } from './record';
import type { Kind } from './result-log';
import type { Saved } from './revision';

export interface Moment {
  readonly turn: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export type Win = Moment & WinFigures;

/**
 * What one window knew of a game when it played it. Entries merge in any order, any number of times.
 * One with turn 0 does not make its game count: it only adds to what is known of it.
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
  /** The most cards that it has had home: all of them, once it is won. Version 1 did not keep this. */
  readonly home?: number;
  /** The player's own dates on which a move was made in it, as YYYYMMDD, earliest first. Nor these. */
  readonly days?: readonly number[];
}

const isEntry = (entry?: Partial<Entry>): boolean =>
  typeof entry?.id === 'string' && typeof entry.turn === 'number' && entry.rating?.verdict !== undefined;

/** The checksum has vouched for the details; a full schema would double the time that statistics take. */
function parseEntries(data: unknown): Entry[] {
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
export function entryOf(saved: Saved, at: number): Entry {
  const { turn } = saved.revision;
  const { win, helped } = saved.game;
  return {
    ...factsOf(saved),
    turn,
    at,
    ...(win && { win: { turn, at, ...win } }),
    ...(helped && { help: { turn, at } }),
  };
}

/** An entry that does not make the game count. */
export function factsOf({ revision, game }: Saved): Entry {
  const { origin, deal, rating, win, movedOn } = game;
  return {
    id: gameIdOf(revision.id),
    origin,
    deal,
    rating,
    turn: 0,
    at: 0,
    home: win ? CARD_COUNT : mostHomeOf(game),
    ...(movedOn && { days: [movedOn] }),
  };
}

/** The clock only breaks ties, since it can be set back. */
export const earlierFirst = (a: Moment, b: Moment): number => a.turn - b.turn || a.at - b.at;

const firstOf = <T extends Moment>(a?: T, b?: T): T | undefined =>
  !a || (b && earlierFirst(b, a) < 0) ? b : a;

/** The most cards home that any of them knows of. */
export function mostHomeIn(...entries: readonly Pick<Entry, 'home'>[]): Pick<Entry, 'home'> {
  const home = Math.max(...entries.map((entry) => entry.home ?? -1));
  return home < 0 ? {} : { home };
}

function merge(a: Entry, b: Entry): Entry {
  const [win, help] = [firstOf(a.win, b.win), firstOf(a.help, b.help)];
  const days =
    a.days && b.days ? [...new Set([...a.days, ...b.days])].sort((x, y) => x - y) : (a.days ?? b.days);
  return {
    ...(earlierFirst(a, b) < 0 ? b : a),
    rating: betterRating(a.rating, b.rating),
    ...(win && { win }),
    ...(help && { help }),
    ...mostHomeIn(a, b),
    ...(days && { days }),
  };
}

/** One entry for each game. */
function merged(all: readonly Entry[]): Entry[] {
  const games = new Map<string, Entry>();
  for (const next of all) {
    const known = games.get(next.id);
    games.set(next.id, known ? merge(known, next) : next);
  }
  return [...games.values()];
}

export const GAME_RESULTS: Kind<Entry> = { suffix: '', parse: parseEntries, merged };

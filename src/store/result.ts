import * as v from 'valibot';
import { CARD_COUNT } from '../engine/cards';
import { DIFFICULTIES, type Rating } from '../engine/verdict';
import { betterRating, count, mostHomeOf, storedWin, type StoredRecord } from './format';
import { ORIGINS, gameIdOf, mergeData, type Data, type Origin, type WinFigures } from './record';
import type { Saved } from './revision';

export interface Moment {
  readonly turn: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export type Win = Moment & WinFigures;

/**
 * What one window knew of a play when it played it. Entries merge in any order, any number of times.
 * One with turn 0 does not make its game count: it only adds to what is known of it.
 */
export interface Entry extends Moment {
  readonly id: string;
  /** Earlier versions kept none, and had only games here. */
  readonly kind?: string;
  readonly data?: Data;
  readonly origin?: Origin;
  /** Each turn in which it was played, if there was more than one. */
  readonly turns?: readonly number[];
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

const moment = { turn: v.number(), at: v.number() };

/** For results from outside the store. */
export const storedEntry: v.GenericSchema<unknown, Entry> = v.object({
  ...moment,
  id: v.string(),
  kind: v.optional(v.string()),
  data: v.optional(v.record(v.string(), v.unknown())),
  origin: v.optional(v.picklist(ORIGINS)),
  turns: v.optional(v.array(v.number())),
  deal: v.optional(count),
  rating: v.object({
    verdict: v.picklist(['winnable', 'lost', 'unknown']),
    par: v.optional(count),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
  }),
  win: v.optional(v.object({ ...moment, ...storedWin.entries })),
  help: v.optional(v.object(moment)),
  home: v.optional(count),
  days: v.optional(v.array(count)),
});

/** An entry that belongs to no saved play. Of two with one id, the data of the earlier `at` stands. */
export const noteOf = (id: string, kind: string, data: Data, at: number): Entry => ({
  id,
  kind,
  data,
  rating: { verdict: 'unknown' },
  turn: 1,
  at,
});

const isEntry = (entry?: Partial<Entry>): boolean =>
  typeof entry?.id === 'string' && typeof entry.turn === 'number' && entry.rating?.verdict !== undefined;

/** The checksum has vouched for the details; a full schema would double the time that statistics take. */
export function parseEntries(data: unknown): Entry[] {
  if (!Array.isArray(data) || !data.every(isEntry)) throw new TypeError('These are not results.');
  return data;
}

/** A record that can be loaded, and how far it has got. */
export type Kept = StoredRecord['progress'] &
  Pick<StoredRecord, 'elapsedMs' | 'helped'> & { readonly id: string };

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
  const { kind, data, origin, deal, rating, win, movedOn } = game;
  return {
    id: gameIdOf(revision.id),
    kind,
    data,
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

const union = (a: readonly number[] = [], b: readonly number[] = []): number[] =>
  [...new Set([...a, ...b])].sort((x, y) => x - y);

function merge(a: Entry, b: Entry): Entry {
  const [earlier, later] = earlierFirst(a, b) < 0 ? [a, b] : [b, a];
  const [win, help] = [firstOf(a.win, b.win), firstOf(a.help, b.help)];
  const [days, data] = [union(a.days, b.days), mergeData(earlier.data, later.data)];
  const turns = union(a.turns ?? [a.turn], b.turns ?? [b.turn]).filter((turn) => turn > 0);
  return {
    ...later,
    rating: betterRating(a.rating, b.rating),
    ...(win && { win }),
    ...(help && { help }),
    ...mostHomeIn(a, b),
    ...(days.length > 0 && { days }),
    ...(turns.length > 1 && { turns }),
    ...(data && { data }),
  };
}

/** Whether `entry` tells something new, other than when it was played. */
export function addsTo(known: Entry | undefined, entry: Entry): boolean {
  const newsIn = ({ turn, win, help, home, days, rating, data = {} }: Entry): string => {
    const lengths = [days, ...Object.values(data).filter(Array.isArray)].map((list) => list?.length);
    return [turn > 0, !win, !help, home, rating.verdict, rating.par, ...lengths].join();
  };
  return !known || newsIn(merge(known, entry)) !== newsIn(known);
}

/** One entry for each play. */
export function merged(all: readonly Entry[]): Entry[] {
  const games = new Map<string, Entry>();
  for (const next of all) {
    const known = games.get(next.id);
    games.set(next.id, known ? merge(known, next) : next);
  }
  return [...games.values()];
}

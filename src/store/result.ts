import * as v from 'valibot';
import { betterRating, count, identity, type StoredGame } from './format';
import { gameIdOf } from './ids';
import type { Saved } from './revision';

const win = v.object({
  turn: count,
  at: v.number(),
  elapsedMs: v.number(),
  moves: count,
  rotations: count,
  helped: v.boolean(),
});
export type Win = v.InferOutput<typeof win>;

const entry = v.object({
  id: v.string(),
  ...identity,
  /** The turn in which it was last played. An entry with 0 only improves the rating of a game that counts. */
  turn: count,
  /** When that was, in milliseconds since 1970. */
  at: v.number(),
  /** The first win. */
  win: v.optional(win),
});
/** What one window knew of a game at one time. Entries merge in any order, any number of times. */
export type Entry = v.InferOutput<typeof entry>;

const entries = v.array(entry);
export const parseEntries = (data: unknown): Entry[] => v.parse(entries, data);

/** A record that can be loaded, and how far it has got. */
export type Kept = StoredGame['progress'] &
  Pick<StoredGame, 'elapsedMs' | 'helped'> & { readonly id: string };

export interface Result extends Readonly<Entry> {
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

type Moment = Pick<Entry, 'turn' | 'at'>;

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

import * as v from 'valibot';
import {
  count,
  decodeLayout,
  decodePlay,
  encodeLayout,
  encodePlay,
  storedLayout,
  storedPlay,
} from './format';
import type { Mistake, PuzzleAttempt, PuzzleHistory, PuzzleRecord } from './puzzle-record';
import type { Kind } from './result-log';

const storedAttempt = v.object({
  id: v.string(),
  puzzle: v.union([count, v.string()]),
  daily: v.optional(count),
  at: v.number(),
  day: count,
  helped: v.boolean(),
  slips: count,
  solvedOn: v.optional(count),
});
const storedMistake = v.object({ id: v.string(), start: storedLayout, day: count });
type StoredMistake = v.InferOutput<typeof storedMistake>;

const storedPuzzle = v.object({
  attempt: storedAttempt,
  game: storedPlay,
  theme: v.optional(v.string()),
  isOpen: v.boolean(),
});

export const encodePuzzle = (record: PuzzleRecord): unknown => ({ ...record, game: encodePlay(record.game) });

/** Throws unless the engine can replay it. */
export function decodePuzzle(data: unknown): PuzzleRecord {
  const stored = v.parse(storedPuzzle, data);
  return { ...stored, game: decodePlay(stored.game) };
}

/** A line of the history. */
export type PuzzleEntry = PuzzleAttempt | StoredMistake;
const storedEntries = v.array(v.union([storedAttempt, storedMistake]));

const isMistake = (entry: PuzzleEntry): entry is StoredMistake => 'start' in entry;
const isAttempt = (entry: PuzzleEntry): entry is PuzzleAttempt => !isMistake(entry);

export const encodeMistake = ({ id, start, day }: Mistake): PuzzleEntry => ({
  id,
  start: encodeLayout(start),
  day,
});
const decodeMistake = (stored: StoredMistake): Mistake => ({ ...stored, start: decodeLayout(stored.start) });

function parse(data: unknown): PuzzleEntry[] {
  const entries = v.parse(storedEntries, data);
  entries.filter(isMistake).forEach(decodeMistake);
  return entries;
}

function mergeAttempts(a: PuzzleAttempt, b: PuzzleAttempt): PuzzleAttempt {
  const solvedOn = a.solvedOn && b.solvedOn ? Math.min(a.solvedOn, b.solvedOn) : (a.solvedOn ?? b.solvedOn);
  return {
    ...a,
    helped: a.helped || b.helped,
    slips: Math.max(a.slips, b.slips),
    ...(solvedOn && { solvedOn }),
  };
}

function oneEach<T extends PuzzleEntry>(all: readonly T[], merge: (a: T, b: T) => T): T[] {
  const byId = new Map<string, T>();
  for (const next of all) {
    const known = byId.get(next.id);
    byId.set(next.id, known ? merge(known, next) : next);
  }
  return [...byId.values()];
}

const merged = (all: readonly PuzzleEntry[]): PuzzleEntry[] => [
  ...oneEach(all.filter(isAttempt), mergeAttempts),
  ...oneEach(all.filter(isMistake), (a, b) => (b.day < a.day ? b : a)),
];

export const PUZZLE_RESULTS: Kind<PuzzleEntry> = { suffix: '.puzzles', parse, merged };

/** Whether the history has something to learn from `attempt`. What is done after the solution does not count. */
export function addsTo(known: PuzzleAttempt | undefined, attempt: PuzzleAttempt): boolean {
  const before = known?.id === attempt.id ? known : undefined;
  if (before?.solvedOn) return false;
  return !!attempt.solvedOn || (attempt.helped && !before?.helped) || attempt.slips > (before?.slips ?? 0);
}

/** Ties go by id, so that every window has the same order. */
export function historyOf(entries: readonly PuzzleEntry[]): PuzzleHistory {
  const all = merged(entries).sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    attempts: all.filter(isAttempt).sort((a, b) => a.at - b.at),
    mistakes: all
      .filter(isMistake)
      .sort((a, b) => a.day - b.day)
      .map(decodeMistake),
  };
}

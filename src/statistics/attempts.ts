// Puzzles and the player's own mistakes, as the result log holds them.
import type { Day } from '../engine/days';
import type { StoredLayout } from '../store/format';
import type { PlayRecord } from '../store/record';
import type { Entry } from '../store/result';

/** A listed puzzle's number, or the id of one of the player's own mistakes. */
export type PuzzleId = number | string;

/** The data of a play of the kind `puzzle`. */
export type PuzzleData = {
  readonly puzzle: PuzzleId;
  /** When it was begun, in milliseconds since 1970, and on which of the player's dates. */
  readonly at: number;
  readonly day: Day;
  /** The date that its title names, if it was opened as a daily puzzle. */
  readonly daily?: Day;
  /** The theme that the player has chosen to practise. */
  readonly theme?: string;
  /** For one of the player's own mistakes, the step that lost the game. */
  readonly blunder?: string;
  /** A checksum of each position into which a move of the player's was proved to lose. */
  readonly slips: readonly string[];
};

/** One go at a puzzle. Help that came after it was solved does not count. */
export interface PuzzleAttempt extends Pick<PuzzleData, 'puzzle' | 'at' | 'day'> {
  readonly id: string;
  readonly helped: boolean;
  readonly slips: number;
  readonly solvedOn?: Day;
}

/** The last winnable position of a reviewed game. It comes back as a puzzle after that day. */
export interface Mistake {
  readonly id: string;
  readonly start: StoredLayout;
  /** Its moves, with spaces between them. Earlier versions did not keep it. */
  readonly blunder?: string;
  readonly day: Day;
}

export const puzzleDataOf = ({ data }: Pick<PlayRecord, 'data'>): PuzzleData => data as PuzzleData;

export const isSolvedIn = (entries: readonly Entry[], puzzle: PuzzleId | undefined): boolean =>
  entries.some((entry) => entry.kind === 'puzzle' && entry.win && puzzleDataOf(entry).puzzle === puzzle);

export function attemptOf({
  id,
  data,
  win,
  helped,
}: Pick<PlayRecord, 'id' | 'data' | 'win' | 'helped'>): PuzzleAttempt {
  const { puzzle, at, day, slips } = puzzleDataOf({ data });
  const solvedOn = win && (win.day ?? day);
  return { id, puzzle, at, day, helped: win?.helped ?? helped, slips: slips.length, solvedOn };
}

/** Solved with no help and no wrong turn. */
export const isClean = ({ solvedOn, helped, slips }: PuzzleAttempt): boolean =>
  solvedOn !== undefined && !helped && slips === 0;

const counts = ({ solvedOn, helped, slips }: PuzzleAttempt): boolean => !!solvedOn || helped || slips > 0;
const olderFirst = (a: PuzzleAttempt, b: PuzzleAttempt): number => a.at - b.at || (a.id < b.id ? -1 : 1);

const attempts = new WeakMap<readonly Entry[], PuzzleAttempt[]>();

/** Those that were solved, had help or had a slip, oldest first. Worked out once for each reading of the results. */
export function attemptsIn(entries: readonly Entry[]): readonly PuzzleAttempt[] {
  const found =
    attempts.get(entries) ??
    entries
      .filter(({ kind }) => kind === 'puzzle')
      .map(({ id, data, win, help }) => attemptOf({ id, data, win, helped: help !== undefined }))
      .filter(counts)
      .sort(olderFirst);
  attempts.set(entries, found);
  return found;
}

/** The same, with this play as it stands now: its result may not have been read yet. */
export const attemptsWith = (record: PlayRecord, entries: readonly Entry[]): PuzzleAttempt[] =>
  [...attemptsIn(entries).filter(({ id }) => id !== record.id), attemptOf(record)]
    .filter(counts)
    .sort(olderFirst);

/** When the player last met each puzzle that they have played or skipped, in any mode. */
export type Seen = ReadonlyMap<PuzzleId, Pick<PuzzleData, 'at' | 'day'>>;

export function seenIn(entries: readonly Entry[]): Seen {
  const seen = new Map<PuzzleId, PuzzleData>();
  for (const entry of entries) {
    const data = entry.data?.puzzle === undefined ? undefined : puzzleDataOf(entry);
    if (data && data.at >= (seen.get(data.puzzle)?.at ?? 0)) seen.set(data.puzzle, data);
  }
  return seen;
}

/** Oldest first, without those that the player has dismissed. */
export function mistakesIn(entries: readonly Entry[]): Mistake[] {
  const dismissed = new Set(
    entries.filter(({ kind }) => kind === 'dismissal').map(({ data }) => data?.mistake),
  );
  return entries
    .filter(({ kind, id }) => kind === 'mistake' && !dismissed.has(id))
    .map(({ id, data }) => ({ ...(data as Omit<Mistake, 'id'>), id }))
    .sort((a, b) => a.day - b.day || (a.id < b.id ? -1 : 1));
}

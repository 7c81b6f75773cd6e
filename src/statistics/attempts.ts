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
  /** A checksum of each position into which a move of the player's was proved to lose. */
  readonly slips: readonly string[];
};

/** One go at a puzzle. Help that came after it was solved does not count. */
export interface PuzzleAttempt extends Omit<PuzzleData, 'slips'> {
  readonly id: string;
  readonly helped: boolean;
  readonly slips: number;
  readonly solvedOn?: Day;
}

/** The last winnable position of a reviewed game. It comes back as a puzzle after that day. */
export interface Mistake {
  readonly id: string;
  readonly start: StoredLayout;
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
  const { slips, ...facts } = puzzleDataOf({ data });
  return {
    ...facts,
    id,
    helped: win?.helped ?? helped,
    slips: slips.length,
    ...(win && { solvedOn: win.day ?? facts.day }),
  };
}

/** Those that were solved, had help or had a slip, oldest first. */
export const attemptsIn = (entries: readonly Entry[]): PuzzleAttempt[] =>
  entries
    .filter(({ kind }) => kind === 'puzzle')
    .map((entry) => attemptOf({ ...entry, helped: entry.help !== undefined }))
    .filter(({ solvedOn, helped, slips }) => solvedOn || helped || slips > 0)
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

/** Oldest first. */
export const mistakesIn = (entries: readonly Entry[]): Mistake[] =>
  entries
    .filter(({ kind }) => kind === 'mistake')
    .map(({ id, data }) => ({ ...(data as Omit<Mistake, 'id'>), id }))
    .sort((a, b) => a.day - b.day || (a.id < b.id ? -1 : 1));

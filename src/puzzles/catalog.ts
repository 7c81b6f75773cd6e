import { ordinalOf } from '../engine/days';
import { seededRandom, shuffled } from '../engine/random';
import { parseInfo, parsePuzzle } from './line';
import lines from './list.json';
import type { Puzzle, PuzzleInfo } from './puzzle';

export const PUZZLE_COUNT = lines.length;

export function puzzleAt(number: number): Puzzle | undefined {
  const line = lines[number - 1];
  return line === undefined ? undefined : parsePuzzle(line);
}

let infos: readonly PuzzleInfo[] | undefined;

export const listPuzzles = (): readonly PuzzleInfo[] => (infos ??= lines.map(parseInfo));

// A date's puzzle rests on these, and not on the length of the list: they must never change.
const DAILY_AMONG = 1000;
const DAILY_LEVELS = [2, 3, 4];
const DAILY_SEED = 1;

let dailies: readonly PuzzleInfo[] | undefined;

/** The puzzle for a date, given as YYYYMMDD. The days go through the middle levels in one fixed order. */
export function dailyPuzzleOf(date: number): number {
  dailies ??= shuffled(
    listPuzzles().filter(({ number, level }) => number <= DAILY_AMONG && DAILY_LEVELS.includes(level)),
    seededRandom(DAILY_SEED),
  );
  return dailies.at(ordinalOf(date) % dailies.length)!.number;
}

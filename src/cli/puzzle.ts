import { makePosition } from '../notation/write';
import { PUZZLE_COUNT, type Puzzle } from '../puzzles/puzzle';
import type { Options } from './arguments';
import { Failure } from './failure';

/** The lists are most of the program, so a command that needs no puzzle does not wait for them to be compiled. */
export const puzzleAt = async (number: number): Promise<Puzzle | undefined> =>
  (await import('../puzzles/lists')).CATALOG.at(number);

async function readPuzzle(text: string): Promise<Puzzle> {
  const found = /^\d+$/.test(text) ? await puzzleAt(Number(text)) : undefined;
  if (!found) throw new Failure(`a puzzle is a whole number from 1 to ${PUZZLE_COUNT}, not "${text}"`);
  return found;
}

export async function* puzzle(numbers: readonly string[], { json }: Options): AsyncGenerator<string> {
  if (numbers.length === 0) throw new Failure('name a puzzle number');
  const puzzles: Puzzle[] = [];
  for (const text of numbers) puzzles.push(await readPuzzle(text));
  for (const [index, { number, kind, theme, rating, steps, start }] of puzzles.entries()) {
    if (json !== undefined) yield JSON.stringify({ number, kind, theme, rating, steps });
    else yield (index === 0 ? '' : '\n') + makePosition(start);
  }
}

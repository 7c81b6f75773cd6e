import { makePosition } from '../notation/write';
import { PUZZLE_COUNT, puzzleAt } from '../puzzles/catalog';
import type { Puzzle } from '../puzzles/puzzle';
import { Failure } from './failure';

function readPuzzle(text: string): Puzzle {
  const found = /^\d+$/.test(text) ? puzzleAt(Number(text)) : undefined;
  if (!found) throw new Failure(`a puzzle is a whole number from 1 to ${PUZZLE_COUNT}, not "${text}"`);
  return found;
}

export async function* puzzle(numbers: readonly string[]): AsyncGenerator<string> {
  if (numbers.length === 0) throw new Failure('name a puzzle number');
  for (const [index, { start }] of numbers.map(readPuzzle).entries()) {
    yield (index === 0 ? '' : '\n') + makePosition(start);
  }
}

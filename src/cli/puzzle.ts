import { makePosition } from '../notation/write';
import { CATALOG } from '../puzzles/lists';
import { PUZZLE_COUNT, type Puzzle } from '../puzzles/puzzle';
import type { Options } from './arguments';
import { Failure } from './failure';

function readPuzzle(text: string): Puzzle {
  const found = /^\d+$/.test(text) ? CATALOG.at(Number(text)) : undefined;
  if (!found) throw new Failure(`a puzzle is a whole number from 1 to ${PUZZLE_COUNT}, not "${text}"`);
  return found;
}

export async function* puzzle(numbers: readonly string[], { json }: Options): AsyncGenerator<string> {
  if (numbers.length === 0) throw new Failure('name a puzzle number');
  for (const [index, { number, kind, theme, rating, steps, start }] of numbers.map(readPuzzle).entries()) {
    if (json !== undefined) yield JSON.stringify({ number, kind, theme, rating, steps });
    else yield (index === 0 ? '' : '\n') + makePosition(start);
  }
}

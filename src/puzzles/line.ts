import { parseCard, rankOf, suitOf, type Card } from '../engine/cards';
import { FANS } from '../engine/piles';
import { positionOf, type Setup } from '../engine/position';
import type { Puzzle, PuzzleInfo, Theme } from './puzzle';

// A line of the list holds `label: value` fields, with semicolons between them. The first are `puzzle`, `theme`,
// `level` and perhaps `key`. The others are the lines of a position in a game file, without its empty fans.

const fieldIn = (line: string, label: string): string | undefined =>
  new RegExp(`(?:^|; )${label}: ([^;]+)`).exec(line)?.[1];

const cardsIn = (line: string, label: string): Card[] =>
  fieldIn(line, label)
    ?.split(' ')
    .map((name) => parseCard(name)!) ?? [];

const topsIn = (line: string, label: 'up' | 'down'): Setup['up'] =>
  Object.fromEntries(cardsIn(line, label).map((card) => [suitOf(card), rankOf(card)])) as Setup['up'];

export const parseInfo = (line: string): PuzzleInfo => ({
  number: Number(fieldIn(line, 'puzzle')),
  theme: fieldIn(line, 'theme') as Theme,
  level: Number(fieldIn(line, 'level')),
});

export function parsePuzzle(line: string): Puzzle {
  const start = positionOf({
    rotations: Number(fieldIn(line, 'rotations')),
    up: topsIn(line, 'up'),
    down: topsIn(line, 'down'),
    fans: FANS.map((fan) => cardsIn(line, fan)),
  });
  const [keyCard] = cardsIn(line, 'key');
  return { ...parseInfo(line), start, ...(keyCard !== undefined && { keyCard }) };
}

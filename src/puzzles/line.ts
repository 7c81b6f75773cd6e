import { parseCard, rankOf, suitOf, type Card } from '../engine/cards';
import type { Move } from '../engine/moves';
import { FANS } from '../engine/piles';
import { positionOf, type Setup } from '../engine/position';
import type { Kind, Puzzle, PuzzleInfo, Theme } from './puzzle';

// A line of a list holds `label: value` fields, with semicolons between them. The first four are `puzzle`, `kind`,
// `theme` and `rating`. The last are the lines of a position in a game file, without its empty fans.

export const fieldIn = (line: string, label: string): string | undefined =>
  new RegExp(`(?:^|; )${label}: ([^;]+)`).exec(line)?.[1];

const cardsIn = (line: string, label: string): Card[] =>
  fieldIn(line, label)
    ?.split(' ')
    .map((name) => parseCard(name)!) ?? [];

const topsIn = (line: string, label: 'up' | 'down'): Setup['up'] =>
  Object.fromEntries(cardsIn(line, label).map((card) => [suitOf(card), rankOf(card)])) as Setup['up'];

export function parseInfo(line: string): PuzzleInfo {
  const [, number, kind, theme, rating] = /^puzzle: (\d+); kind: (\w+); theme: (\w+); rating: (\d+)/.exec(
    line,
  )!;
  return { number: Number(number), kind: kind as Kind, theme: theme as Theme, rating: Number(rating) };
}

export function parsePuzzle(line: string): Puzzle {
  const start = positionOf({
    rotations: Number(fieldIn(line, 'rotations')),
    up: topsIn(line, 'up'),
    down: topsIn(line, 'down'),
    fans: FANS.map((fan) => cardsIn(line, fan)),
  });
  const steps = fieldIn(line, 'steps')!
    .split(', ')
    .map((step) => step.split(' ') as Move[]);
  const [keyCard] = cardsIn(line, 'key');
  return { ...parseInfo(line), start, steps, ...(keyCard !== undefined && { keyCard }) };
}

import { makeCard } from '../../../src/engine/cards.ts';
import { makePosition } from '../../../src/notation/write.ts';

/** A puzzle as its list holds it, which `parsePuzzle` reads. `game` is the one that it came from. */
export function lineOf({ number, kind, theme, rating, keyCard, game, steps, start }) {
  const key = keyCard === undefined ? undefined : makeCard(keyCard);
  const known = steps.map((step) => step.join(' ')).join(', ');
  const fields = Object.entries({ puzzle: number, kind, theme, rating, key, game, steps: known })
    .filter(([, value]) => value !== undefined)
    .map(([label, value]) => `${label}: ${value}`);
  const position = makePosition(start)
    .split('\n')
    .filter((row) => !row.endsWith(':'));
  return [...fields, ...position].join('; ');
}

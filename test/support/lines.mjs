import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { playAll } from '../../src/engine/rules.ts';
import { WORK_PER_MS, resultOf } from '../../src/solver/search.ts';
import { solving } from '../../src/solver/solve.ts';

export const answerFor = (position, ms = 5000) => resultOf(solving(position, ms * WORK_PER_MS));

/** A numbered deal with a line that wins it, and `after(n)`, the position `n` moves along that line. */
export function wonDeal(deal) {
  const start = dealPosition(deal);
  const { verdict, line } = answerFor(start);
  assert.equal(verdict, 'winnable', `deal ${deal}`);
  return { deal, start, line, after: (count) => playAll(start, line.slice(0, count)) };
}

/** Two short parts of a won deal, as `{ start, line }`: round its first rotation, and up to the win. */
export function stretchesOf(deal) {
  const { line, after } = wonDeal(deal);
  const stretch = (from, to) => ({ start: after(from), line: line.slice(from, to) });
  const rotation = line.indexOf('R');
  return [stretch(Math.max(0, rotation - 6), rotation + 6), stretch(line.length - 12)];
}

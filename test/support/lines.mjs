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

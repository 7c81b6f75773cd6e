import assert from 'node:assert/strict';
import { isLostWithout } from '../../../scripts/lib/puzzles/without.mjs';
import { SUITS, suitOf } from '../../../src/engine/cards.ts';
import { FANS } from '../../../src/engine/piles.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { readRecords } from '../../../scripts/lib/puzzles/records.mjs';
import { solveQuickly } from '../../../scripts/lib/puzzles/traps.mjs';
import { puzzleAt } from '../../../src/puzzles/catalog.ts';

const inFans = (position, suit) =>
  FANS.some((fan) => position.piles[fan].some((card) => suitOf(card) === suit));

describe('the search that checks a theme', () => {
  it('calls a position lost only when the solver proves it too', function () {
    this.timeout(30_000);
    const seen = new Set();
    for (const [index, { trap }] of readRecords().slice(0, 80).entries()) {
      const { start } = puzzleAt(index + 1);
      for (const position of [start, playAll(start, trap.split(' '))]) {
        const isLost = SUITS.some(
          (suit) => inFans(position, suit) && isLostWithout(position, suit, () => false),
        );
        if (isLost) assert.equal(solveQuickly(position).verdict, 'lost', `puzzle ${index + 1}`);
        seen.add(isLost);
      }
    }
    assert.equal(seen.size, 2);
  });
});

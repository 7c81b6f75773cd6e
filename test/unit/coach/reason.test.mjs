import assert from 'node:assert/strict';
import { reasonFor } from '../../../src/coach/reason.ts';
import { describeReason } from '../../../src/text/advice.ts';
import { positionFrom, words } from '../../support/positions.mjs';

describe('the reason for a hint', () => {
  const rows = [
    ['9D 8D', { up: '7D' }, '1-UD 1-UD', 'uncovers the 9♦ for the up foundation'],
    ['9C 5C | 6C | TC', {}, '1-2 1-3', 'frees the 9♣'],
    ['9C 5C | 6C | 4C', {}, '1-2 3-2', 'makes a place for the 4♣'],
    ['9C 2C | 3C', {}, '1-UC 2-UC', 'lets the 3♣ go to a foundation'],
    ['9C 2C', {}, '1-UC', 'brings one more card home'],
    ['2C 9C', { rotations: 1 }, 'R 1-UC', 'brings up the 2♣'],
    ['9C 5C | 6C', { rotations: 1 }, '1-2 R', 'sets the fans up for the next rotation'],
    ['KC', { up: 'QC', down: 'AC' }, '1-UC', 'wins the game'],
  ];
  for (const [row, setup, moves, expected] of rows) {
    it(`for ${moves} in ${row}: ${expected}`, () => {
      const [first, ...rest] = words(moves);
      assert.equal(describeReason(reasonFor(positionFrom(row, setup), [first], rest), 'en'), expected);
    });
  }
});

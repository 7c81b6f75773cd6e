import assert from 'node:assert/strict';
import { Board } from '../../../src/solver/board/board.ts';
import { ROTATION } from '../../../src/solver/board/packed.ts';
import { afterRotation, lengthIn, lengthLimits, outlineOf } from '../../../src/solver/outline/outline.ts';
import { FANS } from '../../../src/engine/piles.ts';
import { suitOf } from '../../../src/engine/cards.ts';
import { answerFor } from '../../support/lines.mjs';
import { positionFrom, randomGame } from '../../support/positions.mjs';
import { outlineVerdict } from '../../support/soundness.mjs';

describe('an outline', () => {
  it('rotates as the fans do, given the lengths of the top blocks up to their limits', () => {
    for (let seed = 1; seed <= 300; seed++) {
      const position = { ...randomGame(seed, seed % 60).position, rotations: 1 + (seed % 3) };
      const board = new Board(position);
      const outline = outlineOf(board);
      const limits = [0, 1, 2, 3].reduce(
        (all, suit) => all | lengthLimits(outline, suit, board.rotations),
        0,
      );
      const lengths = FANS.reduce((all, fan, at) => {
        const suits = position.piles[fan].map(suitOf).reverse();
        const others = Math.max(0, suits.findIndex((suit) => suit !== suits[0]) - 1);
        return all | (Math.min(others, lengthIn(limits, at)) << (2 * at));
      }, 0);
      board.make(ROTATION);
      assert.deepEqual(afterRotation(outline, lengths, position.rotations), outlineOf(board), `seed ${seed}`);
    }
  });
});

describe('the outline search', () => {
  it('searches an outline again when it comes back to it with more layouts', () => {
    for (const position of [
      positionFrom('KC QS AD | AS | 3D | AC KS | 2D KH | 2S | JH AH KD QH 3S', {
        up: 'QC QD TH JS',
        down: '2C 4D 2H 4S',
      }),
      positionFrom('2C JD | JH QD 3H 2D AD 3D AH | KH AC KC 2H | KD QH', {
        up: 'QC TD TH',
        down: '3C 4D 4H',
      }),
      positionFrom('QH JH AC QD QC JD | AD KH | 2H KC JC 3D 2D KD | AH', {
        up: 'TC TD TH',
        down: '2C 4D 3H',
      }),
    ]) {
      assert.equal(answerFor(position).verdict, 'winnable');
      assert.equal(outlineVerdict(position, Infinity), 'unknown');
    }
  });

  it('proves a loss that the prover does not find in several seconds', () => {
    const position = positionFrom(
      '9D 3H 6S 5C TD | 2D TS | QS KS | 4S 8S 2H AC 2C 5D 4D | 9D 8D 8D | AD 6D 8H TH 9H JC | AH 3D 6C 7C 8C 3C | ' +
        '9S AS 2S 8S KC | QH KH | 4C JD 7D 6D 7D KD QD | 9C TC QC | JH | 7S 5S 9C 3S JS',
      { up: '8C 5D 7H 7S', down: 'TC TD 4H 9S', rotations: 1 },
    );
    assert.equal(outlineVerdict(position, 1_000_000), 'impossible');
  });
});

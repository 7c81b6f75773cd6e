import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { legalMoves, play } from '../../../src/engine/rules.ts';
import { positionFrom } from '../../support/positions.mjs';

function countLines(position, depth) {
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  return moves.reduce((count, move) => count + countLines(play(position, move), depth - 1), 0);
}

// The number of lines of 1, 2, 3 and 4 moves, counted by a separate implementation of the rules.
// prettier-ignore
const COUNTS = [
  ['deal 1', dealPosition(1), [15, 212, 2853, 37161]],
  ['deal 2', dealPosition(2), [12, 129, 1394, 16110]],
  ['a deal without rotations', dealPosition(20261225, 0), [15, 203, 2489, 27930]],
  ['an endgame with transfers', positionFrom('8C 7C | KC QC JC TC 9C | AC 2C 3C 4C 5C 6C 7C', { up: '6C', down: '8C', rotations: 1 }), [10, 87, 719, 5626]],
  ['two moves from a win', positionFrom('KD | AD', { up: 'QD', down: '2D', rotations: 2 }), [7, 31, 120, 420]],
];

describe('move counts', () => {
  for (const [name, position, counts] of COUNTS) {
    it(name, () =>
      assert.deepEqual(
        counts.map((_, i) => countLines(position, i + 1)),
        counts,
      ),
    );
  }
});

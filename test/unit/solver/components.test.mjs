import assert from 'node:assert/strict';
import { Board } from '../../../src/solver/board/board.ts';
import { Components } from '../../../src/solver/board/components.ts';
import { wonDeal } from '../../support/lines.mjs';

describe("a suit's component", () => {
  it('is found again from each of its arrangements, which the board reaches by legal moves', () => {
    let arrangements = 0;
    for (let step = 1; step <= 60; step++) {
      const board = new Board(wonDeal(1 + (step % 3)).after(2 * step));
      const make = board.make.bind(board);
      board.make = (move) => (assert.ok(board.allows(move)), make(move));
      const [components, { low, high, left }] = [new Components(board), board];
      for (const [suit, component] of components.normalise().entries()) {
        for (let each = 0; each < Math.min(component.size, 2000); each++, arrangements++) {
          component.goTo(board, each);
          assert.ok(left - board.left <= component.gain);
          if (each === component.best) assert.equal(left - board.left, component.gain);
          assert.equal(components.known(suit), component);
          assert.deepEqual([board.low, board.high], [low, high]);
        }
      }
    }
    assert.ok(arrangements > 2000, `only ${arrangements} were tried`);
  });
});

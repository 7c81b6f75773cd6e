import assert from 'node:assert/strict';
import { anchorLossOf, lastAnchors, suitsAdrift } from '../../../src/coach/anchors.ts';
import { rotationPreview } from '../../../src/coach/checks.ts';
import { seek } from '../../../src/engine/game.ts';
import { makeMove } from '../../../src/engine/moves.ts';
import { destinationsOf, play } from '../../../src/engine/rules.ts';
import { suitWithoutAnchor } from '../../../src/solver/board/anchors.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { randomEndgame, searchEverything } from '../../support/endgames.mjs';
import { positionFrom, slipExample } from '../../support/positions.mjs';

const clubs = (row, rotations) => positionFrom(row, { up: 'TC', down: 'AC', rotations });

describe("the coach's word on anchors", () => {
  it('warns of a last rotation that leaves a suit none', () => {
    assert.deepEqual(rotationPreview(clubs('KC QC JC', 1)).adrift, ['C']);
  });

  it('is silent where one is left, or the next rotation can bring one', () => {
    assert.deepEqual(rotationPreview(clubs('JC KC QC', 1)).adrift, []);
    assert.deepEqual(rotationPreview(clubs('KC QC JC', 2)).adrift, []);
  });

  it('marks the last anchor, but not the last card, nor while two rotations are left', () => {
    const fans = (...setup) => lastAnchors(clubs(...setup)).map(({ fan }) => fan);
    assert.deepEqual(fans('KC | JC QC', 0), ['1']);
    assert.deepEqual(fans('KC | JC QC', 1), ['1']);
    assert.deepEqual(fans('KC | JC QC', 2), []);
    assert.deepEqual(lastAnchors(positionFrom('KC', { up: 'QC', down: 'AC' })), []);
  });

  it('finds the step that lost an anchor, however long ago', () => {
    const game = slipExample();
    assert.deepEqual(anchorLossOf(game), {
      suits: ['C'],
      rotations: 0,
      step: { cursor: 1, card: undefined },
    });
    assert.equal(anchorLossOf(seek(game, 1)), undefined);
  });

  it('agrees with the solver, and calls nothing lost that a search of every move can win', () => {
    const proved = [0, 0];
    const assertLost = (position) => {
      const found = searchEverything(position, 150);
      assert.notEqual(found?.verdict, 'winnable');
      if (found) proved[position.rotations]++;
    };
    for (let seed = 1; seed <= 1000; seed++) {
      const position = randomEndgame(seed);
      const suit = suitsAdrift(position).at(-1);
      if (position.rotations <= 1) assert.equal(suit, suitWithoutAnchor(new Board(position)));
      if (suit) assertLost(position);
      for (const { fan } of lastAnchors(position))
        for (const to of destinationsOf(position, fan)) assertLost(play(position, makeMove(fan, to)));
    }
    assert.ok(Math.min(...proved) >= 20, `only ${proved} proofs`);
  });
});

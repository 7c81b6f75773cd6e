import assert from 'node:assert/strict';
import { lastAnchors } from '../../../src/coach/anchors.ts';
import { rotationPreview } from '../../../src/coach/checks.ts';
import { anchorsOf, suitsAdrift, suitsOfBits } from '../../../src/engine/anchors.ts';
import { makeCard } from '../../../src/engine/cards.ts';
import { makeMove } from '../../../src/engine/moves.ts';
import { destinationsOf, play } from '../../../src/engine/rules.ts';
import { suitsWithoutAnchor } from '../../../src/solver/board/anchors.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { randomEndgame, searchEverything } from '../../support/endgames.mjs';
import { positionFrom } from '../../support/positions.mjs';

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

  it('finds the aces and kings that have none of their suit beneath them', () => {
    const position = positionFrom('KH KC QC | JC AC', { up: 'TC QH', down: '2C AH' });
    assert.deepEqual(anchorsOf(position).map(makeCard), ['KH', 'KC']);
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
      const suits = suitsAdrift(position);
      if (position.rotations <= 1)
        assert.deepEqual(suits, suitsOfBits(suitsWithoutAnchor(new Board(position))));
      if (suits.length > 0) assertLost(position);
      for (const { fan } of lastAnchors(position))
        for (const to of destinationsOf(position, fan)) assertLost(play(position, makeMove(fan, to)));
    }
    assert.ok(Math.min(...proved) >= 20, `only ${proved} proofs`);
  });
});

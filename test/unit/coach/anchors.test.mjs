import assert from 'node:assert/strict';
import { lastAnchors, suitsAdrift } from '../../../src/coach/anchors.ts';
import { rotationPreview } from '../../../src/coach/checks.ts';
import { makeMove } from '../../../src/engine/moves.ts';
import { destinationsOf, play } from '../../../src/engine/rules.ts';
import { randomEndgame } from '../../support/endgames.mjs';
import { answerFor } from '../../support/lines.mjs';
import { positionFrom } from '../../support/positions.mjs';

const clubs = (row, rotations) => positionFrom(row, { up: 'TC', down: 'AC', rotations });

describe("the coach's word on anchors", () => {
  it('warns of a last rotation that leaves a suit none', () => {
    assert.deepEqual(rotationPreview(clubs('KC QC JC', 1)).adrift, ['C']);
  });

  it('is silent where one is left, or another rotation', () => {
    assert.deepEqual(rotationPreview(clubs('JC KC QC', 1)).adrift, []);
    assert.deepEqual(rotationPreview(clubs('KC QC JC', 2)).adrift, []);
  });

  it('marks the last anchor, but not the last card, nor while a rotation is left', () => {
    const fans = (...setup) => lastAnchors(clubs(...setup)).map(({ fan }) => fan);
    assert.deepEqual(fans('KC | JC QC', 0), ['1']);
    assert.deepEqual(fans('KC | JC QC', 1), []);
    assert.deepEqual(lastAnchors(positionFrom('KC', { up: 'QC', down: 'AC' })), []);
  });

  it('agrees with the solver, and every move of a last anchor loses', () => {
    let moves = 0;
    for (let seed = 1; seed <= 1000; seed++) {
      const position = { ...randomEndgame(seed), rotations: 0 };
      assert.equal(suitsAdrift(position).at(-1), answerFor(position, 1).adrift);
      for (const { fan } of lastAnchors(position)) {
        for (const to of destinationsOf(position, fan)) {
          assert.equal(answerFor(play(position, makeMove(fan, to))).verdict, 'lost');
          moves++;
        }
      }
    }
    assert.ok(moves >= 20, `only ${moves} moves`);
  });
});

import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { MAX_ROTATIONS, isWon } from '../../../src/engine/position.ts';
import { legalMoves, play } from '../../../src/engine/rules.ts';
import { proving } from '../../../src/solver/prover/prover.ts';
import { Meter, resultOf } from '../../../src/solver/search.ts';
import { randomEndgame } from '../../support/endgames.mjs';
import { answerFor } from '../../support/lines.mjs';
import { keyOfState, movesFrom, rotated, stateOf } from '../../support/plain-search.mjs';
import { playOut } from '../../support/positions.mjs';
import { GENERATORS, trialsOf } from '../../support/soundness.mjs';
import { THIRD_CARD_CASES } from '../../support/tight-positions.mjs';

describe('the search that prunes nothing', () => {
  it("has exactly the engine's moves", () => {
    const keyOf = (state) => keyOfState({ ...state, fans: state.fans.filter(Boolean) });
    for (let seed = 1; seed <= 600; seed++) {
      const start = seed % 6 === 0 ? dealPosition(seed) : randomEndgame(seed);
      const position = { ...playOut(start, seed, seed % 25).position, rotations: 1 };
      if (isWon(position)) continue;
      const state = stateOf(position);
      assert.deepEqual(
        [...movesFrom(state), rotated(state)].map(keyOf).sort(),
        legalMoves(position)
          .map((move) => keyOf(stateOf(play(position, move))))
          .sort(),
      );
    }
  });
});

describe('each proof, on positions that can only just be won', function () {
  this.timeout(120_000);

  /** Fails on a wrong proof. Gives the rotations of each position that needs them all. */
  function rotationsTried(generator, seeds) {
    const trials = Array.from({ length: seeds }, (_, seed) => trialsOf(generator, seed + 1)).flat();
    for (const { fault } of trials) assert.equal(fault, undefined);
    return trials.filter(({ needsAll }) => needsAll).map(({ rotations }) => rotations);
  }

  it('rules out none that is bred from a win, with any number of rotations', () => {
    const tried = rotationsTried(GENERATORS.tight, 45);
    for (let rotations = 1; rotations <= MAX_ROTATIONS; rotations++)
      assert.ok(tried.includes(rotations), `none needs ${rotations} rotations`);
  });

  it('rules out none that is bred from the cases where the third card of a fan decides', () => {
    assert.ok(rotationsTried(GENERATORS.mutated, 20).length >= 100);
  });

  it('rules out neither of those cases, and the solver wins both', () => {
    for (const position of THIRD_CARD_CASES) {
      assert.notEqual(resultOf(new Meter().run(proving(position, 0), 3_000_000)), 'impossible');
      assert.equal(answerFor(position).verdict, 'winnable');
    }
  });
});

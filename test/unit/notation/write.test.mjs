import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { advance, newGame, seek, undo } from '../../../src/engine/game.ts';
import { parseGame } from '../../../src/notation/read.ts';
import { makeGame, makePosition } from '../../../src/notation/write.ts';
import { positionFrom, randomGame } from '../../support/positions.mjs';
import { ENDGAME } from './samples.mjs';

describe('writing the notation', () => {
  const start = positionFrom('8C 7C | KC QC JC TC 9C | AC 2C 3C 4C 5C 6C 7C', {
    up: '6C',
    down: '8C',
    rotations: 1,
  });

  it('gives a position as 19 lines', () => {
    assert.deepEqual(makePosition(start).split('\n'), ENDGAME.split('\n').slice(0, 19));
  });

  it('is read back as the same game, which can be jumped about in', () => {
    const game = randomGame(3, 150, 9);
    assert.deepEqual(seek(parseGame(makeGame(game)).game, 70), seek(game, 70));
  });

  it('gives the start and the single moves played, without those undone', () => {
    assert.equal(makeGame(undo(advance(newGame(start), [['1-UC', '1-UC'], ['R']]))), ENDGAME);
  });

  it('names the deal first, and has no moves line before the first move', () => {
    assert.equal(makeGame(newGame(dealPosition(5), 5)), `deal: 5\n${makePosition(dealPosition(5))}\n`);
  });
});

import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { advance, canRedo, canUndo, newGame, playedMoves } from '../../../src/engine/game.ts';
import { redo, rotationsUsed, seek, undo } from '../../../src/engine/game.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { gameAfter, playOut, positionFrom, randomGame } from '../../support/positions.mjs';

describe('a long game', () => {
  it('gives the position of a replay after any jump, also once its end has been replaced', () => {
    const random = seededRandom(1);
    let [game, longJumps] = [randomGame(3, 200, 9), 0];
    for (let round = 0; round < 300; round++) {
      const target = random(game.steps.length + 1);
      if (Math.abs(target - game.cursor) > 40) longJumps++;
      game = seek(game, target);
      const { moves } = playOut(game.position, round, random(4) === 0 ? random(150) : 0);
      if (moves.length > 0)
        game = advance(
          game,
          moves.map((move) => [move]),
        );
      assert.deepEqual(
        [game.position, game.moveCount],
        [playAll(game.start, playedMoves(game)), game.cursor],
      );
    }
    assert.ok(longJumps > 30);
  });
});

describe('a game', () => {
  const start = positionFrom('9C 3C 2C | QC', { rotations: 3 });

  it('has nothing to undo or redo at first', () => {
    const game = newGame(start);
    assert.deepEqual([canUndo(game), canRedo(game)], [false, false]);
    assert.equal(undo(game), game);
    assert.equal(redo(game), game);
  });

  it('gives an undone rotation back, and redoes it to the same position', () => {
    const game = gameAfter(start, ['1-UC', 'R']);
    assert.deepEqual([game.position.rotations, rotationsUsed(game)], [2, 1]);
    assert.deepEqual([undo(game).position.rotations, rotationsUsed(undo(game))], [3, 0]);
    assert.deepEqual(redo(undo(game)), game);
  });

  it('undoes a step of several moves at once, and counts each move', () => {
    const game = advance(newGame(start), [['2-DC'], ['1-UC', '1-UC']]);
    assert.deepEqual([game.cursor, game.moveCount], [2, 3]);
    assert.deepEqual([undo(game).cursor, undo(game).moveCount], [1, 1]);
    assert.deepEqual(playedMoves(undo(game)), ['2-DC']);
  });

  it('undoes a move that emptied a fan, though no move could refill it', () => {
    assert.deepEqual(undo(gameAfter(start, ['2-DC'])).position, start);
  });

  it('undoes the winning move', () => {
    const last = positionFrom('KC', { up: 'QC', down: 'AC' });
    assert.deepEqual(undo(gameAfter(last, ['1-UC'])).position, last);
  });

  it('drops the undone steps on a new move', () => {
    const undone = seek(gameAfter(start, ['1-UC', '1-UC', 'R']), 1);
    const game = advance(undone, [['2-DC']]);
    assert.deepEqual(game.steps, [['1-UC'], ['2-DC']]);
    assert.deepEqual([canRedo(undone), canRedo(game), canUndo(game)], [true, false, true]);
  });

  it('is unchanged by an illegal move', () => {
    const game = gameAfter(start, ['1-UC']);
    const before = structuredClone(game);
    assert.throws(() => advance(game, [['1-UC'], ['1-UC']]), RangeError);
    assert.deepEqual(game, before);
  });

  it('seeks from any step to any other, and stops at the ends', () => {
    const moves = playedMoves(randomGame(7, 30));
    const game = gameAfter(dealPosition(7), moves, 7);
    assert.equal(moves.length, 30);
    for (let from = 0; from <= 30; from++) {
      for (let to = 0; to <= 30; to++) {
        assert.deepEqual(seek(seek(game, from), to).position, playAll(game.start, moves.slice(0, to)));
      }
    }
    assert.deepEqual([seek(game, -5).cursor, seek(seek(game, 3), 99).cursor], [0, 30]);
  });

  it('undoes 20,000 moves', () => {
    const meeting = positionFrom('', { up: '6C', down: '7C' });
    const game = gameAfter(meeting, Array(10_000).fill(['UC-DC', 'DC-UC']).flat());
    assert.equal(game.moveCount, 20_000);
    assert.deepEqual(seek(game, 0).position, meeting);
  });
});

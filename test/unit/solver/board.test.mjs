import assert from 'node:assert/strict';
import { legalMoves } from '../../../src/engine/rules.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { HOME, sourceOf, targetOf } from '../../../src/solver/board/packed.ts';
import { toPath } from '../../../src/solver/board/to-path.ts';
import { HashSet } from '../../../src/solver/board/zobrist.ts';
import { randomGame } from '../../support/positions.mjs';

describe('the packed board', () => {
  it('foresees the hash that a move gives, and keeps its own', () => {
    const kinds = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const { position } = randomGame(seed, seed);
      const board = new Board(position);
      const before = [board.low, board.high];
      const cardMoves = legalMoves(position).filter((move) => move !== 'R');
      for (const move of cardMoves.flatMap((each) => toPath(position, [each]))) {
        const hashes = new HashSet();
        assert.deepEqual([board.addAfter(move, hashes), board.low, board.high], [true, ...before]);
        board.make(move);
        assert.equal(hashes.indexOf(board.low, board.high), 0);
        board.backTo(0);
        kinds.add(`${sourceOf(move) === HOME} ${targetOf(move) === HOME}`);
      }
    }
    assert.equal(kinds.size, 3, 'between fans, home, and back');
  });
});

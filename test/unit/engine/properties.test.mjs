import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MAX_DEAL } from '../../../src/engine/deal.ts';
import { advance, playedMoves, redo, undo } from '../../../src/engine/game.ts';
import { makeMove } from '../../../src/engine/moves.ts';
import { PILES } from '../../../src/engine/piles.ts';
import { MAX_ROTATIONS, keyOf } from '../../../src/engine/position.ts';
import { legalMoves, play, refusalOf } from '../../../src/engine/rules.ts';
import { parseGame } from '../../../src/notation/read.ts';
import { makeGame, makePosition } from '../../../src/notation/write.ts';
import { gameAfter, playOut, positionFrom, randomGame } from '../../support/positions.mjs';

const EVERY_MOVE = ['R', ...PILES.flatMap((from) => PILES.map((to) => makeMove(from, to)))];

// Random play from a deal seldom gets far, so endgames supply the transfers, empty fans and wins.
const ENDGAMES = [
  positionFrom('8C 7C | KC QC JC TC 9C | AC 2C 3C 4C 5C 6C 7C', { up: '6C', down: '8C', rotations: 1 }),
  positionFrom('KH | AH 5S | QH 6S | 2H', { up: 'JH 6S', down: '3H 7S', rotations: 3 }),
  positionFrom('KD | AD', { up: 'QD', down: '2D', rotations: 2 }),
];

const seeds = fc.integer({ min: 1, max: MAX_DEAL });
const lengths = fc.nat(120);
const games = fc.oneof(
  fc.tuple(seeds, lengths, fc.nat(MAX_ROTATIONS)).map((args) => randomGame(...args)),
  fc
    .tuple(fc.constantFrom(...ENDGAMES), seeds, lengths)
    .map(([start, seed, length]) => gameAfter(start, playOut(start, seed, length).moves)),
);

const holds = (check) => () => fc.assert(fc.property(games, check), { seed: 104, numRuns: 200 });

describe('in any game', () => {
  it(
    'each of the 104 cards lies in exactly one place',
    holds(({ position }) => {
      const cards = Object.values(position.piles).flat();
      assert.deepEqual(
        cards.sort((a, b) => a - b),
        [...Array(104).keys()],
      );
    }),
  );

  it(
    'undo inverts every legal move, and redo repeats it',
    holds((game) => {
      for (const move of legalMoves(game.position)) {
        const next = advance(game, [[move]]);
        assert.deepEqual(undo(next).position, game.position);
        assert.deepEqual(redo(undo(next)), next);
      }
    }),
  );

  it(
    'a move leaves the position before it untouched',
    holds(({ position }) => {
      const before = structuredClone(position);
      for (const move of legalMoves(position)) play(position, move);
      assert.deepEqual(position, before);
    }),
  );

  it(
    'a move is accepted exactly when it is listed, and is listed once',
    holds(({ position }) => {
      const accepted = EVERY_MOVE.filter((move) => !refusalOf(position, move));
      assert.deepEqual(legalMoves(position).sort(), accepted.sort());
    }),
  );

  it(
    'the notation gives back the game',
    holds((game) => {
      const read = parseGame(makeGame(game)).game;
      assert.deepEqual(
        [read.deal, keyOf(read.start), keyOf(read.position)],
        [game.deal, keyOf(game.start), keyOf(game.position)],
      );
      assert.deepEqual(playedMoves(read), playedMoves(game));
    }),
  );

  it(
    'the notation gives back the position',
    holds(({ position }) =>
      assert.equal(keyOf(parseGame(makePosition(position)).game.start), keyOf(position)),
    ),
  );
});

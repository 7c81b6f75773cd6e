import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { countRotations } from '../../../src/engine/moves.ts';
import { keyOf } from '../../../src/engine/position.ts';
import { play, wins } from '../../../src/engine/rules.ts';
import { suitsWithoutAnchor } from '../../../src/solver/board/anchors.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { HOME, faceOfCard, packMove } from '../../../src/solver/board/packed.ts';
import { ABSENT, HashSet } from '../../../src/solver/board/zobrist.ts';
import { rating } from '../../../src/solver/jobs/rate.ts';
import { resultOf } from '../../../src/solver/search.ts';
import { shorten } from '../../../src/solver/board/shorten.ts';
import { solving } from '../../../src/solver/solve.ts';
import { serve } from '../../../src/solver/jobs/worker.ts';
import { answerFor, wonDeal } from '../../support/lines.mjs';
import { card, positionFrom, twoPlacesExample } from '../../support/positions.mjs';

describe('the solver', () => {
  it('wins whole deals by lines that never pass a position twice', () => {
    for (let deal = 1; deal <= 30; deal++) {
      const { start, line } = wonDeal(deal);
      assert.ok(wins(start, line), `deal ${deal}`);
      let position = start;
      const keys = new Set(line.map((move) => keyOf((position = play(position, move)))));
      assert.equal(keys.size, line.length, `deal ${deal}`);
    }
  });

  it('gives the same answer for the same work, whatever it searched before', () => {
    const first = answerFor(dealPosition(5, 1), 200);
    answerFor(dealPosition(6), 200);
    assert.deepEqual(answerFor(dealPosition(5, 1), 200), first);
  });

  it('says unknown, not lost, when the work runs out', () => {
    assert.deepEqual(resultOf(solving(dealPosition(1), 1)), { verdict: 'unknown' });
  });

  it('needs no move for a game that is won', () => {
    assert.deepEqual(answerFor(positionFrom('')), { verdict: 'winnable', line: [] });
  });

  it('holds all 96 cards in one fan', () => {
    const position = positionFrom('', { up: 'AC AD AH AS', rotations: 9 });
    assert.equal(position.piles[16].length, 96);
    assert.equal(answerFor(position).verdict, 'lost');
  });

  for (const [row, rotations, adrift] of [
    ['JC QC KC', 0, 'C'],
    ['JC KC | QC', 0, 'C'],
    ['KC QC JC', 0, undefined],
    ['JC QC KC', 1, 'C'],
    ['JC KC QC', 1, undefined],
    ['QC | JC KC', 1, undefined],
    ['JC QC KC', 2, undefined],
  ]) {
    it(`finds ${adrift ? 'that clubs have no' : 'a possible'} anchor in ${row} with ${rotations} rotations`, () => {
      assert.equal(
        suitsWithoutAnchor(new Board(positionFrom(row, { up: 'TC', down: 'AC', rotations }))),
        adrift ? 1 : 0,
      );
    });
  }

  it('cuts a stop on the way out of a line', () => {
    const move = (name, from, to) => packMove(faceOfCard(card(name)), from, to);
    const position = positionFrom('9C 2C | 3C');
    const path = [move('2C', 0, 1), move('2C', 1, HOME), move('3C', 1, HOME)];
    assert.deepEqual(shorten(position, path), [move('2C', 0, HOME), move('3C', 1, HOME)]);
  });

  it('sets the par by a line that wins with that many rotations', () => {
    assert.equal(resultOf(rating(twoPlacesExample())).par, 0);
    const { par, line } = resultOf(rating(dealPosition(3)));
    assert.ok(wins(dealPosition(3), line));
    assert.equal(countRotations(line), par);
    assert.ok(par <= countRotations(wonDeal(3).line));
  });
});

describe("the solver's worker", () => {
  it('drops a search when a newer order comes', () => {
    const [replies, slices] = [[], []];
    const take = serve(
      (reply) => replies.push(reply),
      (resume) => slices.push(resume),
    );
    take({ id: 1, job: { kind: 'solve', position: dealPosition(1, 0), ms: 1e9 } });
    take({ id: 2, job: { kind: 'solve', position: twoPlacesExample(), ms: 1000 } });
    while (slices.length > 0) slices.shift()();
    assert.deepEqual(
      replies.map(({ id, result }) => [id, result.verdict]),
      [[2, 'winnable']],
    );
  });
});

describe('a set of hashes', () => {
  it('numbers them as they come, through growth, and forgets them when cleared', () => {
    const keys = new HashSet();
    for (let i = 0; i < 5000; i++) assert.ok(keys.add(i % 70, i));
    assert.ok(!keys.add(0, 70));
    assert.equal(keys.indexOf(4999 % 70, 4999), 4999);
    keys.clear();
    assert.equal(keys.indexOf(0, 70), ABSENT);
  });
});

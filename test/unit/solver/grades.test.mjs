import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { CARD_COUNT } from '../../../src/engine/cards.ts';
import { FANS, isFoundation } from '../../../src/engine/piles.ts';
import { cardsHome } from '../../../src/engine/position.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { legalMoves, play, playAll, wins } from '../../../src/engine/rules.ts';
import { routesOf } from '../../../src/engine/slide.ts';
import { DIFFICULTIES } from '../../../src/engine/verdict.ts';
import { playEveryday } from '../../../src/solver/everyday/player.ts';
import { TASTES } from '../../../src/solver/everyday/tastes.ts';
import { findingDeal } from '../../../src/solver/jobs/deals.ts';
import { EASY_DEALS, FIRST_DEALS, listedWinOf } from '../../../src/solver/jobs/easy-deals.ts';
import { grading } from '../../../src/solver/jobs/grade.ts';
import { rating } from '../../../src/solver/jobs/rate.ts';
import { resultOf } from '../../../src/solver/search.ts';

const hasPlay = (position) => FANS.some((fan) => routesOf(position, fan).some(({ to }) => isFoundation(to)));
const find = (request, maxWork = Infinity) =>
  resultOf(findingDeal({ seed: 1, rotations: 3, ...request }, maxWork));

describe('the simulated everyday player', () => {
  it('plays legal moves from any position, and rotates or stops only with no play open', () => {
    const random = seededRandom(1);
    for (let deal = 1; deal <= 60; deal++) {
      let position = dealPosition(deal, deal % 6);
      for (let count = random(80); count > 0 && legalMoves(position).length > 0; count--) {
        const moves = legalMoves(position);
        position = play(position, moves[random(moves.length)]);
      }
      const { line, left } = playEveryday(position, random, TASTES[deal % TASTES.length]);
      for (const move of line) {
        assert.ok(legalMoves(position).includes(move), `${move} in deal ${deal}`);
        assert.ok(move !== 'R' || !hasPlay(position));
        position = play(position, move);
      }
      assert.equal(left, CARD_COUNT - cardsHome(position));
      assert.ok(left === 0 || (position.rotations === 0 && !hasPlay(position)));
    }
  });

  it('overlooks no way that is within its sight', () => {
    const neighbours = (position, from, to) => legalMoves(position).includes(`${from}-${to}`);
    const moveRun = (position, from, to) => {
      while (neighbours(position, from, to)) position = play(position, `${from}-${to}`);
      return position;
    };
    const afterRuns = (position) =>
      legalMoves(position)
        .map((move) => move.split('-'))
        .filter((ends) => ends.every((pile) => FANS.includes(pile)))
        .map(([from, to]) => moveRun(position, from, to));
    const seesPlay = (position, sight) =>
      hasPlay(position) || (sight > 0 && afterRuns(position).some((next) => seesPlay(next, sight - 1)));
    let deeper = 0;
    for (let deal = 1; deal <= 20; deal++) {
      const start = dealPosition(deal, deal % 2);
      const endWith = (sight) =>
        playAll(start, playEveryday(start, seededRandom(deal), { ...TASTES[0], sight }).line);
      assert.ok(!seesPlay(endWith(3), 3), `deal ${deal}`);
      if (seesPlay(endWith(2), 3)) deeper++;
    }
    assert.ok(deeper > 0, 'no deal needed the third run');
  });
});

describe('grades', () => {
  const cases = [...DIFFICULTIES.map((grade) => [grade, 3]), ['easy', 5], ['medium', 2], ['hard', 6]];
  for (const [difficulty, rotations] of cases) {
    it(`deals ${difficulty} with ${rotations} rotations, with a line that wins and a rating that agrees`, () => {
      const { deal, line } = find({ rotations, difficulty });
      const start = dealPosition(deal, rotations);
      assert.ok(wins(start, line));
      assert.equal(resultOf(rating(start)).difficulty, difficulty);
    });
  }

  it('are won less often as they rise, with luck that grading has not seen', () => {
    const random = seededRandom(1_000_000);
    const [easy, medium, hard] = DIFFICULTIES.map((difficulty) => {
      const starts = [1, 2, 3, 4].map((seed) => dealPosition(find({ seed, difficulty }).deal));
      const games = starts.flatMap((start) =>
        Array.from({ length: 25 }, (_, i) => playEveryday(start, random, TASTES[i % TASTES.length])),
      );
      return games.filter(({ left }) => left === 0).length;
    });
    assert.ok(easy >= 50 && medium < easy && medium > hard && hard < 15, `${easy}, ${medium}, ${hard}`);
  });

  it('gives up on a grade that is not found within the work allowed', () => {
    assert.equal(find({ rotations: 0, difficulty: 'easy' }, 300_000), undefined);
  });
});

describe('the list of easy deals', () => {
  it('holds rising numbers, and a sample of them is easy', () => {
    assert.ok(EASY_DEALS.length >= 750);
    assert.ok(EASY_DEALS.every((deal, i) => i === 0 || deal > EASY_DEALS[i - 1]));
    for (const deal of EASY_DEALS.filter((_, i) => i % 50 === 0))
      assert.equal(resultOf(grading(dealPosition(deal))), 'easy', `${deal}: npm run list:easy -- --afresh`);
  });

  it('gives a deal that the player has not met, and a search goes on where it ends', () => {
    const [unmet, ...avoid] = EASY_DEALS;
    assert.equal(find({ difficulty: 'easy', avoid }).deal, unmet);
    const { deal } = find({ difficulty: 'easy', rotations: 5, avoid: EASY_DEALS });
    assert.ok(!EASY_DEALS.includes(deal));
  });
});

describe("a new player's first easy deals", () => {
  const firstAmong = (met) =>
    [1, 2, 3, 4].filter((seed) => FIRST_DEALS.includes(find({ difficulty: 'easy', avoid: met, seed }).deal));
  const others = (length) => Array.from({ length }, (_, i) => i + 1);

  it('are several dozen of the listed ones', () => {
    assert.ok(new Set(FIRST_DEALS).size >= 36);
    for (const deal of FIRST_DEALS) assert.ok(EASY_DEALS.includes(deal), 'node scripts/list-first.mjs');
  });

  it('come with a win, which holds with more rotations too, and so need no search', () => {
    for (const deal of FIRST_DEALS)
      for (const rotations of [3, 5])
        assert.ok(wins(dealPosition(deal, rotations), listedWinOf(deal)), `${deal}`);
    const found = resultOf(findingDeal({ seed: 1, rotations: 3, difficulty: 'easy' }, 1));
    assert.deepEqual(found.line, listedWinOf(found.deal));
  });

  it('come until the player has met five of them, or twenty deals in all', () => {
    assert.equal(firstAmong([]).length, 4);
    assert.equal(firstAmong([...FIRST_DEALS.slice(0, 4), ...others(15), ...others(15)]).length, 4);
    assert.ok(firstAmong(FIRST_DEALS.slice(0, 5)).length < 2);
    assert.ok(firstAmong(others(20)).length < 2);
  });

  it('forgive short sight, with a taste and luck that did not pick them', () => {
    const random = seededRandom(1_000_000);
    const taste = { sight: 1, followUp: 10, emptying: 20, digging: 0, whim: 30 };
    const games = FIRST_DEALS.flatMap((deal) =>
      Array.from({ length: 10 }, () => playEveryday(dealPosition(deal), random, taste)),
    );
    assert.ok(games.filter(({ left }) => left === 0).length >= 0.55 * games.length);
  });
});

import assert from 'node:assert/strict';
import { choosePuzzle } from '../../../src/play/puzzles/choice.ts';
import { CATALOG } from '../../../src/puzzles/lists.ts';
import { latestRating, ratingsOf } from '../../../src/statistics/rating.ts';
import { Seat } from '../../support/seat.mjs';
import { puzzleOn, seated } from '../../support/solving.mjs';

const near = (rating) => CATALOG.all.filter((info) => Math.abs(info.rating - rating) <= 30);
const attemptAt = ({ number }, slips = 0) => ({ puzzle: number, solvedOn: 1, helped: false, slips });
const ratingAfter = (attempts) => latestRating(ratingsOf(attempts, CATALOG));

describe("the player's rating", () => {
  const settled = near(1200)
    .slice(0, 40)
    .map((info, at) => attemptAt(info, at % 2));
  const change = (attempt) => ratingAfter([...settled, attempt]) - ratingAfter(settled);

  it('stays near the puzzles of which half are solved', () => {
    assert.ok(Math.abs(ratingAfter(settled) - 1200) < 40);
  });

  it('moves by how surprising a result is', () => {
    const [hard, easy] = [near(2000)[0], near(850)[0]];
    assert.ok(change(attemptAt(hard, 1)) >= -1);
    assert.ok(change(attemptAt(easy, 1)) < -15 && change(attemptAt(hard)) > 15);
  });

  it('counts help as a miss, and only the first attempt at a listed puzzle', () => {
    assert.ok(change({ ...attemptAt(near(1300)[0]), helped: true }) < 0);
    assert.equal(change(attemptAt(near(1200)[1])), 0);
    assert.equal(change(attemptAt({ number: 'own' })), 0);
  });
});

describe('the next puzzle', () => {
  afterEach(Seat.leaveAll);

  function chosen(count, player) {
    const seen = new Map();
    let last;
    return Array.from({ length: count }, (_, at) => {
      seen.set((last = choosePuzzle(CATALOG, { ...player, seen, last })), { at });
      return CATALOG.infoOf(last);
    });
  }

  it('is unseen, near the rating, and of another kind and theme than the last', () => {
    for (const rating of [1200, 1600, 2000]) {
      const infos = chosen(60, { rating });
      assert.equal(new Set(infos).size, infos.length);
      for (const [at, info] of infos.entries()) {
        assert.ok(Math.abs(info.rating - (rating - 150)) <= 200, `${info.rating} for ${rating}`);
        assert.ok(info.kind !== infos[at - 1]?.kind && info.theme !== infos[at - 1]?.theme);
      }
    }
  });

  it('repeats none of a theme while it has unseen ones, and then the oldest', () => {
    const { length } = CATALOG.all.filter(({ theme }) => theme === 'twoPlaces');
    const infos = chosen(length + 2, { rating: 1200, theme: 'twoPlaces' });
    assert.equal(new Set(infos).size, length);
    assert.deepEqual(infos.slice(length), infos.slice(0, 2));
  });

  it('is never one that was skipped, also after a reload', async () => {
    let seat = await seated();
    assert.equal(seat.puzzleReads, 0, 'the list is not read for a game');
    const numbers = new Set();
    for (let skips = 0; skips < 40; skips++) {
      if (skips === 20) seat = await seated({ disk: seat.disk });
      await seat.do('nextPuzzle');
      numbers.add(puzzleOn(seat).number);
    }
    assert.deepEqual([numbers.size, seat.puzzleReads], [40, 1]);
  });
});

import assert from 'node:assert/strict';
import { dayAt } from '../../../src/play/player-date.ts';
import { Catalog } from '../../../src/puzzles/catalog.ts';
import { dailyPuzzleOf } from '../../../src/puzzles/daily.ts';
import { daysPlayed, dayStreakOf } from '../../../src/statistics/days.ts';
import { puzzleProgressOf, solvedDailies } from '../../../src/statistics/puzzles.ts';

describe('the streak of days', () => {
  for (const [why, days, today, expected] of [
    ['is nothing before any play', [], 20260310, [0, 0, false]],
    ['starts on the first day', [20260310, 20260310], 20260310, [1, 1, true]],
    ['waits for today', [20260309, 20260308], 20260310, [2, 2, false]],
    ['ends with a missed day', [20260307, 20260308], 20260310, [0, 2, false]],
    ['starts again after one', [20260306, 20260307, 20260308, 20260310], 20260310, [1, 3, true]],
    ['waits over a weekend', [20260305, 20260306], 20260309, [2, 2, false]],
    ['goes on after one', [20260306, 20260309], 20260309, [2, 2, true]],
    ['gains from one', [20260306, 20260307, 20260309], 20260309, [3, 3, true]],
    ['needs the Friday', [20260305, 20260307], 20260309, [1, 1, false]],
    ['needs the Monday', [20260306, 20260310], 20260310, [1, 1, true]],
    ['crosses a year', [20261231, 20270101], 20270101, [2, 2, true]],
    ['needs the leap day', [20280228, 20280301], 20280301, [1, 1, true]],
    ['crosses a change to summer time', [20260328, 20260329, 20260330], 20260330, [3, 3, true]],
    ['passes over a date that has not come', [20260310, 20260311], 20260310, [1, 1, true]],
  ]) {
    it(why, () => {
      const { current, longest, hasToday } = dayStreakOf(days, today);
      assert.deepEqual([current, longest, hasToday], expected);
    });
  }

  it('counts the days of moves, wins and solved puzzles, and dates an older result by its times', () => {
    const entries = [
      { turn: 3, at: 6, kind: 'lesson', days: [5] },
      { turn: 1, origin: 'daily', at: 9, days: [1, 2], win: { at: 9, day: 3 } },
      { turn: 2, origin: 'imported', at: 4, win: { at: 5 } },
      { turn: 0, origin: 'random', at: 6 },
    ];
    const attempts = [{ day: 7 }, { day: 7, daily: 1, solvedOn: 8 }];
    assert.deepEqual(
      daysPlayed(entries, attempts, (at) => 100 + at),
      [1, 2, 3, 104, 105, 8],
    );
  });

  it("dates a time by the player's zone, not the host's", () => {
    const at = Date.UTC(2026, 2, 10, 23, 30);
    const days = ['America/Los_Angeles', 'Europe/Rome'].map((timeZone) => dayAt({ timeZone }, at));
    assert.deepEqual(days, [20260310, 20260311]);
  });

  it('dates a time rightly on both sides of a change of the clocks', () => {
    const days = [24, 25].map((day) => dayAt({ timeZone: 'Europe/Rome' }, Date.UTC(2026, 9, day, 22, 30)));
    assert.deepEqual(days, [20261025, 20261025]);
  });
});

describe('puzzles by theme', () => {
  const list = new Catalog(
    ['dig', 'slide', 'slide', 'slide', 'anchor', 'anchor'].map(
      (theme, i) => `puzzle: ${i + 1}; kind: win; theme: ${theme}; rating: 1200`,
    ),
  );
  const go = (puzzle, details) => ({ puzzle, helped: false, slips: 0, solvedOn: 20260310, ...details });
  const MISSED = { slips: 1, solvedOn: undefined };

  it('count each puzzle once, and as clean only by its first attempt', () => {
    const attempts = [go(2, MISSED), go(2), go(3), go(3), go(4, MISSED), go(5, { helped: true }), go('own')];
    assert.deepEqual(puzzleProgressOf(attempts, list).themes, [
      { theme: 'slide', tried: 3, solved: 2, clean: 1 },
      { theme: 'anchor', tried: 1, solved: 1, clean: 0 },
      { theme: 'mistakes', tried: 1, solved: 1, clean: 1 },
    ]);
  });

  for (const [why, attempts, practice] of [
    [
      'offer a theme not yet met while none is weak',
      [go(1), go('own', MISSED)],
      { theme: 'makeRoom', isWeak: false },
    ],
    [
      'offer the only theme with a miss',
      [go(2), go(3), go(4, MISSED), go(5)],
      { theme: 'slide', isWeak: true },
    ],
    [
      'weigh two misses above one',
      [go(1, MISSED), go(5, MISSED), go(6, MISSED)],
      { theme: 'anchor', isWeak: true },
    ],
  ]) {
    it(why, () => assert.deepEqual(puzzleProgressOf(attempts, list).practice, practice));
  }

  it('mark the date of a daily puzzle, whenever it was solved', () => {
    const attempts = [go(dailyPuzzleOf(20260301)), go(dailyPuzzleOf(20260302), { solvedOn: undefined })];
    const marked = (today) => solvedDailies(attempts, today).filter((day) => day > 20260000);
    assert.deepEqual([marked(20260310), marked(20260228)], [[20260301], []]);
  });
});

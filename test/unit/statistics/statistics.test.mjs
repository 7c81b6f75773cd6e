import assert from 'node:assert/strict';
import * as v from 'valibot';
import { statisticsRequest } from '../../../src/protocol/statistics.ts';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { statisticsWords } from '../../../src/text/statistics.ts';
import { addDays } from '../../../src/engine/days.ts';
import { addMonths, weeksAround } from '../../../webview/statistics/days.ts';

const win = (details) => ({ at: 0, elapsedMs: 60_000, moves: 100, rotations: 2, helped: false, ...details });
const winnable = (details) => ({ verdict: 'winnable', ...details });

const KINDS = {
  W: { win: win() },
  H: { win: win({ helped: true }) },
  G: {},
  u: { rating: { verdict: 'unknown' } },
  l: { rating: { verdict: 'lost' } },
  i: { origin: 'imported' },
  I: { origin: 'imported', win: win() },
};

/** Games in the order played, with ids g1, g2, …, under a clock that runs backwards; listed last first. */
const history = (games) =>
  [...games]
    .map((game, i) => {
      const details = KINDS[game] ?? game;
      const result = {
        id: `g${i + 1}`,
        origin: 'winnable',
        rating: winnable(),
        turn: i + 1,
        at: -i,
        ...details,
      };
      return result.win ? { ...result, win: { turn: result.turn, ...result.win } } : result;
    })
    .reverse();

describe('the trend', () => {
  const trendAfter = (homes, present) =>
    statisticsOf(history(homes.map((home, at) => ({ home, at }))), present).trend;
  const times = (count, home) => Array(count).fill(home);

  for (const [why, homes, expected] of [
    ['says nothing of nine games', times(9, 50), undefined],
    ['rises', [...times(5, 40), ...times(5, 60)], { games: 5, latest: 60, before: 40, direction: 'up' }],
    ['falls', [8, ...times(5, 60), ...times(5, 40)], { games: 5, latest: 40, before: 60, direction: 'down' }],
    [
      'takes a small change for none',
      [...times(6, 50), ...times(6, 52)],
      { games: 6, latest: 52, before: 50, direction: 'level' },
    ],
    [
      'looks back 20 games, and claims all cards only if all were won',
      [...times(9, 8), ...times(19, 104), 102],
      { games: 10, latest: 103, before: 104, direction: 'level' },
    ],
  ])
    it(why, () => assert.deepEqual(trendAfter(homes), expected));

  it('leaves out the game in progress', () => {
    assert.equal(trendAfter([...times(10, 60), 9], { currentId: 'g11' }).latest, 60);
  });
});

describe('statistics', () => {
  it('are empty before the first game', () => {
    const { played, won, bestTimeMs, streak, latestHome, recent } = statisticsOf([], undefined);
    assert.deepEqual([played, won, bestTimeMs, streak, latestHome, recent], [0, 0, undefined, 0, [], []]);
  });

  for (const [why, games, current, expected] of [
    ['giving up a winnable deal breaks a streak', 'WWWGW', undefined, [5, 4, 0, 1, 3]],
    ['a deal not proved winnable breaks none', 'WuWlW', undefined, [5, 3, 0, 3, 3]],
    ['the current game breaks none', 'WWG', 'g3', [3, 2, 0, 2, 2]],
    ['nor does it when a fork of it is on the table', 'WWG', 'g3~other', [3, 2, 0, 2, 2]],
    ['the same game does once it is left', 'WWG', 'new', [3, 2, 0, 0, 2]],
    ['a win with help neither adds to a streak nor breaks it', 'WHW', undefined, [3, 2, 1, 2, 2]],
    ['imported games touch nothing', 'WiIW', undefined, [2, 2, 0, 2, 2]],
  ]) {
    it(why, () => {
      const { played, won, helped, streak, longestStreak } = statisticsOf(history(games), {
        currentId: current,
      });
      assert.deepEqual([played, won, helped, streak, longestStreak], expected);
    });
  }

  it('take records from unaided wins alone', () => {
    const unbeatable = { elapsedMs: 1, moves: 1, rotations: 0 };
    const statistics = statisticsOf(
      history([
        { rating: winnable({ par: 2, difficulty: 'easy' }), win: win({ elapsedMs: 50_000, moves: 120 }) },
        { rating: winnable({ par: 0, difficulty: 'hard' }), win: win({ elapsedMs: 70_000, rotations: 5 }) },
        { rating: winnable({ par: 2, difficulty: 'hard' }), win: win({ ...unbeatable, helped: true }) },
        { rating: winnable({ par: 2 }), win: win(unbeatable), origin: 'imported' },
        'W',
        'u',
      ]),
    );
    assert.deepEqual([statistics.bestTimeMs, statistics.fewestMoves], [50_000, 100]);
    assert.deepEqual(statistics.par, { made: 1, of: 2 });
    assert.deepEqual(statistics.latestTimesMs, [50_000, 70_000, 60_000]);
    assert.deepEqual(statistics.byGrade.map(Object.values), [
      ['easy', 1, 1, 0, 50_000, 120],
      ['medium', 0, 0, 0, undefined, undefined],
      ['hard', 2, 1, 1, 70_000, 100],
      ['unrated', 2, 1, 0, 60_000, 100],
    ]);
  });

  it('show the best game of each daily deal', () => {
    const daily = (deal, kind) => ({ ...KINDS[kind], origin: 'daily', deal });
    const games = [daily(20260101, 'W'), daily(20260101, 'H'), daily(20260101, 'G'), daily(20260102, 'u')];
    const { dailies } = statisticsOf(history([...games, { deal: 20260103 }]));
    assert.deepEqual(dailies, { 20260101: 'won', 20260102: 'unfinished' });
  });

  it('give the medal for par only to an unaided win within it', () => {
    const daily = (deal, details) => ({
      origin: 'daily',
      deal,
      rating: winnable({ par: 1 }),
      win: win(details),
    });
    const games = [
      daily(1, { rotations: 1 }),
      daily(2, { rotations: 2 }),
      daily(3, { rotations: 0, helped: true }),
    ];
    assert.deepEqual(statisticsOf(history(games)).dailies, { 1: 'par', 2: 'won', 3: 'helped' });
  });

  it('chart the cards home in the latest games that count and have the figure', () => {
    const homes = (games) => statisticsOf(history(games)).latestHome.map(({ home }) => home);
    assert.deepEqual(homes([{ home: 94 }, 'G', 'H', 'I', { home: 9, turn: 0 }, { home: 40 }]), [94, 104, 40]);
    const many = Array.from({ length: 35 }, (_, i) => ({ home: 10 + i }));
    assert.deepEqual(
      homes(many),
      many.slice(5).map(({ home }) => home),
    );
  });

  it('list the games that can be loaded, latest first, a won one with the figures of its win', () => {
    const kept = (...ids) => ids.map((id) => ({ id, moves: 7, rotations: 0, home: 20, elapsedMs: 5 }));
    const games = [
      'W',
      { ...KINDS.W, kept: kept('g2', 'g2~a') },
      { ...KINDS.i, kept: kept('g3') },
      { kept: kept('g4') },
    ];
    assert.deepEqual(
      statisticsOf(history(games)).recent.map(({ id, outcome, moves, isFork }) => [
        id,
        outcome,
        moves,
        isFork,
      ]),
      [
        ['g4', 'unfinished', 7, false],
        ['g3', 'unfinished', 7, false],
        ['g2', 'won', 100, false],
        ['g2~a', 'won', 7, true],
      ],
    );
  });
});

describe('the statistics page', () => {
  it('sends only requests that the host understands', () => {
    const good = [
      { type: 'ready' },
      { type: 'reset' },
      { type: 'review', id: 'a' },
      { type: 'daily', deal: 20260101 },
      { type: 'dailyPuzzle', date: 20260101 },
      { type: 'practise', theme: 'slide' },
    ];
    const bad = [
      null,
      'ready',
      { type: 'resume' },
      { type: 'replay', id: 7 },
      { type: 'daily', deal: 1.5 },
      { type: 'practise', theme: 'mistakes' },
      { type: 'x' },
    ];
    assert.deepEqual(
      [...good, ...bad].filter((request) => v.is(statisticsRequest, request)),
      good,
    );
  });

  it('rounds no win rate to all or nothing', () => {
    assert.deepEqual([0, 0.001, 2 / 3, 0.999, 1].map(statisticsWords.en.percent), [
      '0%',
      '1%',
      '67%',
      '99%',
      '100%',
    ]);
  });

  it('counts days and months by the calendar', () => {
    assert.deepEqual(
      [addDays(20280228, 1), addDays(20270101, -1), addDays(20260328, 2)],
      [20280229, 20261231, 20260330],
    );
    assert.deepEqual([addMonths(20260331, -1), addMonths(20261215, 1)], [20260228, 20270115]);
    assert.deepEqual(
      weeksAround(20260315).map(([monday]) => monday),
      [20260223, 20260302, 20260309, 20260316, 20260323, 20260330],
    );
    assert.equal(weeksAround(20270210).length, 4);
  });
});

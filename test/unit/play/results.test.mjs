import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { newGame } from '../../../src/engine/game.ts';
import { isWon } from '../../../src/engine/position.ts';
import { legalMoves } from '../../../src/engine/rules.ts';
import { gameOf } from '../../../src/play/session.ts';
import { resultOf } from '../../../src/statistics/outcome.ts';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { resultLine } from '../../../src/text/sharing.ts';
import { gameAfter, positionFrom } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';

const DAY = 20260314;
const CHRISTMAS_EVE = { now: Date.UTC(2031, 11, 24, 19), timeZone: 'UTC' };
/** Only Finish remains after `1-2` or, with a rotation more, after `R`. `2-1` leaves it unwon. */
const START = positionFrom('JC QC | KC', { up: 'TC', down: 'AC', rotations: 3 });

const deal = (seat, number, origin = 'numbered') =>
  seat.put(newGame(START, number), origin, { verdict: 'winnable', par: 0 });

async function play(seat, text) {
  for (const word of text.split(' ')) await (/^\d|^R$/.test(word) ? seat.move(word) : seat.do(word));
}

const WIN = '1-2 finish';

async function figures(seat, today) {
  await seat.controller.session.flush();
  const all = statisticsOf(await seat.disk.fresh.results(), {
    currentId: gameOf(seat.controller.state.session).id,
    today,
  });
  return { ...all, tally: [all.played, all.won, all.helped, all.streak] };
}

const lineOf = async ({ controller }) =>
  resultLine(
    controller.shown.record,
    resultOf(controller.shown.record, await controller.loadResults()),
    'en',
  );

describe('a result', () => {
  let seat;
  beforeEach(async () => {
    seat = new Seat({ deals: 'random' });
    await deal(seat, 1);
  });
  afterEach(Seat.leaveAll);

  it('stays helped however often the deal is played again', async () => {
    await play(seat, `hint ${WIN} restart ${WIN} restart ${WIN} restart ${WIN}`);
    const { tally, bestTimeMs, par, recent } = await figures(seat);
    assert.deepEqual([tally, bestTimeMs, par], [[1, 0, 1, 0], undefined, { made: 0, of: 0 }]);
    assert.deepEqual(
      recent.map(({ outcome }) => outcome),
      ['practice', 'practice', 'practice', 'helped'],
    );
    await seat.until('the label', ({ deal }) => deal.isPractice);
    assert.match(await lineOf(seat), /practice$/);
  });

  it("starts the table's streak of days with a move, and leaves it at a reset", async () => {
    const streakIs = (days) => seat.until(`a streak of ${days}`, ({ today }) => today.streak === days);
    assert.equal(seat.snapshot.today.streak, 0);
    await play(seat, '2-1');
    await streakIs(1);
    await play(seat, `undo ${WIN}`);
    await seat.controller.session.flush();
    await seat.disk.fresh.resetStatistics();
    await seat.controller.loadResults();
    await streakIs(0);
  });

  it('is practice after help in a game that never had a move', async () => {
    await play(seat, 'hint');
    await deal(seat, 1);
    await play(seat, WIN);
    assert.deepEqual((await figures(seat)).tally, [1, 0, 1, 0]);
  });

  it('is helped by a review of the saved game, but an earlier win of its deal is not', async () => {
    await play(seat, '2-1');
    const { id } = seat.record;
    await deal(seat, 2);
    await seat.do('reviewSaved', id);
    await seat.do('review');
    await play(seat, 'previousGame undo R finish');
    assert.equal(seat.record.win.helped, true);

    await deal(seat, 3);
    await play(seat, '2-1');
    const left = seat.record.id;
    await deal(seat, 3);
    await play(seat, WIN);
    await seat.do('reviewSaved', left);
    await seat.do('review');
    assert.deepEqual((await figures(seat)).tally, [2, 1, 1, 1]);
  });

  it('can reach par in practice, and nothing else', async () => {
    await play(seat, 'R finish');
    const first = await figures(seat);
    await play(seat, `restart ${WIN}`);
    const second = await figures(seat);
    assert.deepEqual(
      [first.par, second.par],
      [
        { made: 0, of: 1 },
        { made: 1, of: 1 },
      ],
    );
    for (const key of ['tally', 'fewestMoves', 'latestTimesMs']) assert.deepEqual(second[key], first[key]);
  });

  it('is fixed when the game is won', async () => {
    seat.controller.setPresence({ open: true, visible: true, focused: true });
    await play(seat, WIN);
    const [{ win }, line] = [seat.record, await lineOf(seat)];
    await play(seat, 'undo hint');
    assert.equal(seat.snapshot.deal.clockRunning, false);
    await play(seat, 'redo review undo undo playFromHere R finish');
    assert.ok(isWon(seat.game.position));
    assert.deepEqual([seat.record.win, await lineOf(seat)], [win, line]);
    assert.deepEqual(seat.snapshot.deal.win, { ...seat.snapshot.deal.win, ...win });
    assert.deepEqual((await figures(seat)).tally, [1, 1, 0, 1]);
  });

  it('is no win for a game that was imported at its end', async () => {
    await seat.put(gameAfter(START, ['1-2', '1-UC', '2-UC', '2-UC']));
    await play(seat, 'undo redo');
    assert.deepEqual([seat.snapshot.board.won, seat.snapshot.deal.win], [true, undefined]);
    assert.doesNotMatch(await lineOf(seat), /won/);
  });

  for (const leave of ['open', 'newDeal', 'previousGame']) {
    it(`is a win as soon as Finish is offered, with ${leave} after it`, async () => {
      await deal(seat, 2);
      await play(seat, `1-2 ${leave}`);
      const { tally, fewestMoves } = await figures(seat);
      assert.deepEqual([tally, fewestMoves], [[1, 1, 0, 1], 4]);
    });
  }

  it('breaks a streak while a deal is left, but not on the day of a daily one', async () => {
    await play(seat, WIN);
    await deal(seat, DAY, 'daily');
    await play(seat, '2-1 undo');
    await deal(seat, 2);
    const streakOn = async (day) => (await figures(seat, day)).streak;
    assert.deepEqual([await streakOn(DAY), await streakOn(DAY + 1)], [1, 0]);
    await play(seat, `previousGame ${WIN}`);
    assert.equal(await streakOn(DAY + 1), 2);
  });

  it('cannot raise the most in a row by winning a game that was left', async () => {
    await play(seat, WIN);
    await deal(seat, 2);
    await play(seat, '2-1');
    const { id } = seat.record;
    await deal(seat, 3);
    await play(seat, WIN);
    await seat.do('resume', id);
    await play(seat, `undo ${WIN}`);
    const { won, streak, longestStreak } = await figures(seat);
    assert.deepEqual([won, streak, longestStreak], [3, 2, 2]);
  });

  it('keeps its streak while a puzzle or a lesson lies over the game', async () => {
    await play(seat, WIN);
    await deal(seat, 2);
    await play(seat, '2-1 lesson finish');
    assert.equal((await figures(seat)).streak, 1);
    await play(seat, `backToGame undo ${WIN}`);
    assert.equal((await figures(seat)).streak, 2);
  });

  it("is the player's own after they finished a friend's game of that deal, with help or without", async () => {
    await seat.put({ ...gameAfter(START, ['2-1']), deal: 5 });
    assert.equal(seat.snapshot.deal.origin, 'imported');
    await play(seat, `undo hint ${WIN} restart ${WIN}`);
    assert.deepEqual([seat.snapshot.deal.origin, seat.snapshot.deal.isPractice], ['numbered', false]);
    assert.deepEqual((await figures(seat)).tally, [1, 1, 0, 1]);
  });

  it("is a day's by its number and its three rotations, and is then resumed as that day's", async () => {
    await seat.do('openDeal', { deal: DAY, rotations: 3 });
    await play(seat, 'R');
    const { id, origin } = seat.record;
    for (const [deal, rotations] of [
      [DAY, 2],
      [20260231, 3],
    ]) {
      await seat.do('openDeal', { deal, rotations });
      assert.equal(seat.record.origin, 'numbered');
    }
    await seat.do('openDaily', DAY);
    assert.deepEqual(
      [origin, seat.record.id, (await figures(seat)).dailies],
      ['daily', id, { [DAY]: 'unfinished' }],
    );
  });

  it("opens from a won day's square, also after a replay", async () => {
    await deal(seat, DAY, 'daily');
    await play(seat, `hint ${WIN} undo`);
    const { id } = seat.record;
    await seat.do('replay', id);
    await play(seat, WIN);
    await seat.do('openDaily', DAY);
    assert.deepEqual([seat.record.id, isWon(seat.game.position)], [id, true]);
    assert.deepEqual((await figures(seat)).dailies, { [DAY]: 'helped' });
  });

  it('lets undo take back a restart after a reload', async () => {
    await play(seat, '2-1 undo');
    await deal(seat, 2);
    await play(seat, '2-1 R restart');
    await seat.controller.close();
    const reloaded = new Seat({ disk: seat.disk });
    await reloaded.do('undo');
    assert.deepEqual([reloaded.game.deal, reloaded.game.cursor], [2, 2]);
  });

  it("deals the daily by the page's date, and waits for it", async () => {
    const dealt = seat.do('dailyDeal');
    await seat.controller.session.flush();
    seat.controller.setClock(CHRISTMAS_EVE);
    await dealt;
    assert.equal(seat.game.deal, 20311224);
  });

  it('waits for the date again once the table has been hidden', async () => {
    seat.controller.setClock(CHRISTMAS_EVE);
    for (const visible of [true, false])
      seat.controller.setPresence({ open: true, visible, focused: visible });
    const dealt = seat.do('dailyDeal');
    await seat.controller.session.flush();
    seat.controller.setClock({ ...CHRISTMAS_EVE, timeZone: 'Asia/Tokyo' });
    await dealt;
    assert.equal(seat.game.deal, 20311225);
  });

  it("dates moves and a win by the page's date", async () => {
    seat.controller.setClock(CHRISTMAS_EVE);
    await deal(seat, 1);
    await play(seat, WIN);
    const [{ days, win }] = await seat.controller.loadResults();
    assert.deepEqual([days, win.day], [[20311224], 20311224]);
  });
});

describe('any mixture of actions', () => {
  afterEach(Seat.leaveAll);

  const named =
    `rotate finish undo redo restart hint canIWin rewind watchSolution stepForward stopWatching review
    playFromHere lesson nextLesson backToGame previousGame cancelSearch`.split(/\s+/);
  const saved = ['resume', 'replay', 'reviewSaved'];
  const steps = fc.array(
    fc.tuple(
      fc.constantFrom(...named, ...saved, 'deal', 'deal', 'daily', 'reload', ...Array(8).fill('move')),
      fc.nat(999),
    ),
    { minLength: 50 },
  );

  it('saves what it shows, keeps each win as it was, and counts each deal once', async () => {
    let wins = 0;
    const property = fc.asyncProperty(steps, async (list) => {
      let seat = new Seat({ deals: 'random' });
      await deal(seat, 1);
      const records = new Map();
      for (const [name, pick] of list) {
        const left = seat.record.id;
        const among = (items) => items[pick % items.length];
        if (name === 'move') await seat.move(among(legalMoves(seat.game.position)) ?? 'R');
        else if (name === 'deal') await deal(seat, among([1, 2, 3]));
        else if (name === 'daily') await deal(seat, DAY, 'daily');
        else if (name === 'reload') {
          await seat.controller.close();
          seat = new Seat({ deals: 'random', disk: seat.disk });
          await seat.do('open');
        } else await seat.do(name, saved.includes(name) ? among([...records.keys(), 'gone']) : undefined);

        await seat.controller.session.flush();
        const { record } = seat;
        const stored = await seat.disk.fresh.current();
        assert.deepEqual({ ...stored, previous: undefined }, { ...record, previous: undefined });
        for (const each of [record, await seat.disk.fresh.load(left)]) {
          const { win = each.win } = records.get(each.id) ?? {};
          assert.deepEqual(each.win, win);
          records.set(each.id, each);
        }
      }
      const dealsWhere = (test) =>
        new Set(
          [...records.values()].filter((each) => each.origin && test(each)).map(({ game }) => game.deal),
        ).size;
      const { played, won, helped } = await figures(seat);
      assert.deepEqual(
        [played, won + helped],
        [dealsWhere((each) => each.played), dealsWhere((each) => each.win)],
      );
      wins += won + helped;
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
    assert.ok(wins >= 30, `only ${wins} wins`);
  });
});

import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { dealPosition } from '../../../src/engine/deal.ts';
import { playedMoves } from '../../../src/engine/game.ts';
import { PILES } from '../../../src/engine/piles.ts';
import { isWon, keyOf } from '../../../src/engine/position.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { Lesson } from '../../../src/host/play/lesson.ts';
import { finish, rotate } from '../../../src/host/play/moves.ts';
import { freshRecord } from '../../../src/play/records.ts';
import { startReview } from '../../../src/host/play/review.ts';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { Seat } from '../../support/parlour.mjs';
import { gameAfter, meetingExample, twoPlacesExample } from '../../support/positions.mjs';

const movesOf = (seat) => playedMoves(seat.game).join(' ');

describe('the host', () => {
  afterEach(Seat.leaveAll);

  async function seated(source = twoPlacesExample(), options) {
    const seat = new Seat(options);
    await seat.put(source);
    return seat;
  }

  it('plays a doubled intent once', async () => {
    const seat = await seated();
    const { revision } = seat.snapshot;
    await seat.move('1-UC', revision, 1);
    await seat.move('1-UC', revision, 1);
    assert.equal(movesOf(seat), '1-UC');
  });

  it('refuses a late move whose card has gone, and plays one whose piles are untouched', async () => {
    const seat = await seated();
    const { revision } = seat.snapshot;
    await seat.move('1-UC', revision);
    await seat.move('1-UC', revision);
    assert.match(seat.notice.text, /The table changed/);
    await seat.move('3-DC', revision);
    assert.equal(movesOf(seat), '1-UC 3-DC');
  });

  it('never chooses between two foundations', async () => {
    const seat = await seated();
    await seat.intend({ kind: 'home', from: '1' });
    assert.equal(movesOf(seat), '');
    assert.match(seat.notice.text, /Both foundations take the 7♣/);
  });

  it('shows a win only once it is on the disk', async () => {
    const seat = await seated();
    let letWrite;
    const gate = new Promise((resolve) => (letWrite = resolve));
    seat.disk.before = () => gate;
    await seat.do(({ table }) => finish(table));
    assert.equal(seat.snapshot.board.won, false);
    letWrite();
    await seat.until('the win', ({ board }) => board.won);
    assert.ok(isWon((await seat.disk.fresh.current()).game.position));
  });

  it('counts each win once, through undo, redo and a new game at once', async () => {
    const seat = new Seat();
    for (let round = 0; round < 2; round++) {
      await seat.do(({ dealer, table, history }) => {
        dealer.put(freshRecord(gameAfter(twoPlacesExample(), []), 'numbered'));
        finish(table);
        history.undo();
        history.redo();
      });
    }
    await seat.until('the win', ({ board } = { board: {} }) => board.won);
    const { played, won } = statisticsOf(await seat.disk.fresh.results());
    assert.deepEqual({ played, won }, { played: 2, won: 2 });
  });

  it('keeps the game and the statistics out of a lesson', async () => {
    const seat = await seated();
    const files = [...seat.disk.files];
    await seat.do(({ table }) => table.show(new Lesson('kingAce')));
    await seat.move('8-9');
    await seat.do(({ table }) => finish(table));
    assert.equal(seat.snapshot.mode.state, 'done');
    await seat.intend({ kind: 'control', name: 'backToGame' });
    assert.deepEqual(seat.game.position, twoPlacesExample());
    assert.deepEqual([...seat.disk.files], files);
  });

  it('takes any input at any time, and its game is always a legal one', async () => {
    const pile = fc.constantFrom('1', '2', '3', 'UC', 'DC', ...PILES.slice(14, 16));
    const controls = [
      'cancelSearch',
      'pauseOrResume',
      'stepForward',
      'backToGame',
      'playFromHere',
      'nextLesson',
    ];
    const input = fc.oneof(
      fc.record({ kind: fc.constant('move'), from: pile, to: pile }),
      fc.record({ kind: fc.constant('home'), from: pile }),
      fc.record({
        kind: fc.constant('slide'),
        suit: fc.constantFrom('C', 'D'),
        point: fc.integer({ min: 1, max: 12 }),
      }),
      fc.record({ kind: fc.constant('seek'), cursor: fc.nat(5) }),
      fc.record({ kind: fc.constant('control'), name: fc.constantFrom(...controls) }),
      fc.constantFrom(
        ({ table }) => rotate(table),
        ({ table }) => finish(table),
        ({ history }) => history.undo(),
        ({ history }) => history.redo(),
        ({ history }) => history.restart(),
        ({ advisor }) => advisor.hint(),
        ({ advisor }) => advisor.rewind(),
        ({ autoplay }) => autoplay.start(),
        ({ table, oracle }) => startReview(table, oracle, table.session.current),
        ({ table }) => table.show(new Lesson('slide')),
      ),
    );
    const start = fc.constantFrom(twoPlacesExample(), meetingExample());
    const property = fc.asyncProperty(start, fc.array(input, { minLength: 30 }), async (position, inputs) => {
      const seat = await seated(position);
      const pending = [];
      for (const each of inputs) {
        pending.push(typeof each === 'function' ? seat.do(each) : seat.intend(each));
        await seat.do(() => {});
      }
      await Promise.all(pending);
      const { game } = seat.record;
      assert.equal(keyOf(playAll(game.start, playedMoves(game))), keyOf(game.position));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  describe('as the dealer', () => {
    const deal = async (settings, difficulty) => {
      const seat = new Seat(settings);
      await seat.do(({ dealer }) => dealer.newDeal(difficulty));
      return seat;
    };

    it('deals a newcomer an easy game that it holds a winning line for', async () => {
      const { record, game, parlour } = await deal();
      assert.deepEqual(record.rating, { verdict: 'winnable', difficulty: 'easy' });
      assert.ok(isWon(playAll(dealPosition(game.deal), parlour.oracle.known(game.start).line)));
    });

    it('deals at random when asked to, with no search and no claim', async () => {
      const { record, workers } = await deal({ deals: 'random' });
      assert.deepEqual([record.origin, record.rating.verdict, workers.all], ['random', 'unknown', []]);
    });

    it('says so when no worker can prove a deal', async () => {
      const seat = await deal({ startWorker: () => Promise.reject(new Error('no threads')) });
      assert.equal(seat.record.origin, 'random');
      assert.match(seat.notice.text, /this one is random/);
    });

    it('applies the rotations setting from the next deal, but never to the daily one', async () => {
      const seat = await deal({ rotations: 5 });
      seat.settings.rotations = 2;
      await seat.do(({ history }) => history.restart());
      assert.equal(seat.game.position.rotations, 5);
      await seat.do(({ dealer }) => dealer.newDeal());
      assert.equal(seat.game.position.rotations, 2);
      await seat.do(({ dealer }) => dealer.daily(20260314));
      assert.deepEqual(seat.game.position, dealPosition(20260314, 3));
    });
  });
});

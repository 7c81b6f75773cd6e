import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { dealPosition } from '../../../src/engine/deal.ts';
import { playedMoves } from '../../../src/engine/game.ts';
import { PILES } from '../../../src/engine/piles.ts';
import { isWon, keyOf } from '../../../src/engine/position.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { snapshotOf } from '../../../src/play/snapshot.ts';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { Seat } from '../../support/seat.mjs';
import { meetingExample, twoPlacesExample } from '../../support/positions.mjs';

const movesOf = (seat) => playedMoves(seat.game).join(' ');

describe('the controller', () => {
  afterEach(Seat.leaveAll);

  async function seated(source = twoPlacesExample(), options) {
    const seat = new Seat(options);
    await seat.put(source);
    return seat;
  }

  it('plays a doubled action once', async () => {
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
    await seat.act('home', { from: '1' });
    assert.equal(movesOf(seat), '');
    assert.match(seat.notice.text, /Both foundations take the 7♣/);
  });

  it('shows a win only once it is on the disk', async () => {
    const seat = await seated();
    let letWrite;
    const gate = new Promise((resolve) => (letWrite = resolve));
    seat.disk.before = () => gate;
    await seat.do('finish');
    assert.equal(seat.snapshot.board.won, false);
    letWrite();
    await seat.until('the win', ({ board }) => board.won);
    assert.ok(isWon((await seat.disk.fresh.current()).game.position));
  });

  it('counts each win once, through undo, redo and a new game at once', async () => {
    const seat = new Seat();
    for (let round = 0; round < 2; round++) {
      const actions = ['finish', 'undo', 'redo'];
      await Promise.all([seat.put(twoPlacesExample(), 'numbered'), ...actions.map((name) => seat.do(name))]);
    }
    await seat.until('the win', ({ board } = { board: {} }) => board.won);
    const { played, won } = statisticsOf(await seat.disk.fresh.results());
    assert.deepEqual({ played, won }, { played: 2, won: 2 });
  });

  it('keeps the game and the statistics out of a lesson', async () => {
    const seat = await seated();
    const before = await seat.disk.fresh.current();
    await seat.do('lesson', 'kingAce');
    await seat.move('8-9');
    for (const name of ['review', 'hint']) {
      await seat.do(name);
      assert.equal(seat.notice.text, 'A lesson has no hints and no review.');
    }
    const reloaded = new Seat({ disk: seat.disk });
    await reloaded.do('open');
    assert.deepEqual([reloaded.snapshot.title, reloaded.game.steps], [seat.snapshot.title, [['8-9']]]);
    await seat.do('finish');
    assert.equal(seat.snapshot.prompt.message.tone, 'done');
    await seat.act('backToGame');
    assert.deepEqual(seat.game.position, twoPlacesExample());
    assert.deepEqual(await seat.disk.fresh.current(), before);
    assert.deepEqual(statisticsOf(await seat.disk.fresh.results()), statisticsOf([]));
  });

  it('takes any input at any time, and its game is always a legal one', async () => {
    const pile = fc.constantFrom('1', '2', '3', 'UC', 'DC', ...PILES.slice(14, 16));
    const named = (name, argument) => fc.record({ name: fc.constant(name), argument });
    const plain = `cancelSearch pauseOrResume stepForward backToGame playFromHere nextLesson
      rotate finish undo redo restart hint rewind watchSolution review`;
    const input = fc.oneof(
      named('move', fc.record({ from: pile, to: pile })),
      named('home', fc.record({ from: pile })),
      named('slide', fc.record({ suit: fc.constantFrom('C', 'D'), point: fc.integer({ min: 1, max: 12 }) })),
      named('seek', fc.record({ cursor: fc.nat(5) })),
      {
        weight: 2,
        arbitrary: fc.constantFrom(...plain.split(/\s+/).map((name) => ({ name })), {
          name: 'lesson',
          argument: 'slide',
        }),
      },
    );
    const start = fc.constantFrom(twoPlacesExample(), meetingExample());
    const property = fc.asyncProperty(start, fc.array(input, { minLength: 30 }), async (position, inputs) => {
      const seat = await seated(position);
      const pending = [];
      for (const { name, argument } of inputs) {
        pending.push(seat.act(name, argument));
        await seat.do('open');
      }
      await Promise.all(pending);
      const { game } = seat.record;
      assert.equal(keyOf(playAll(game.start, playedMoves(game))), keyOf(game.position));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('makes a snapshot from the state alone, and never changes a state', async () => {
    const seat = await seated();
    const seen = [];
    seat.controller.onSnapshot((snapshot, state) => seen.push([structuredClone(snapshot), state]));
    await seat.move('1-DC');
    for (const name of ['hint', 'hint', 'review', 'undo', 'lesson', 'nextLesson', 'backToGame', 'restart'])
      await seat.do(name);
    assert.ok(seen.length >= 9);
    for (const [snapshot, state] of seen) assert.deepEqual(snapshotOf(state), snapshot);
  });

  describe('as the dealer', () => {
    const deal = async (settings, difficulty) => {
      const seat = new Seat(settings);
      await seat.do('newDeal', difficulty);
      return seat;
    };

    it('deals a newcomer an easy game that it holds a winning line for', async () => {
      const { record, game, controller } = await deal();
      assert.deepEqual(record.rating, { verdict: 'winnable', difficulty: 'easy' });
      assert.ok(isWon(playAll(dealPosition(game.deal), controller.proofs.known(game.start).line)));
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
      seat.configure({ rotations: 2 });
      await seat.do('restart');
      assert.equal(seat.game.position.rotations, 5);
      await seat.do('newDeal');
      assert.equal(seat.game.position.rotations, 2);
      await seat.do('openDaily', 20260314);
      assert.deepEqual(seat.game.position, dealPosition(20260314, 3));
    });
  });
});

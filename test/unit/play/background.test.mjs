import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { dealPosition } from '../../../src/engine/deal.ts';
import { rating } from '../../../src/solver/jobs/rate.ts';
import { wonDeal } from '../../support/lines.mjs';
import { Seat } from '../../support/seat.mjs';

const show = async (seat, visible) => {
  seat.controller.setPresence({ open: true, visible, focused: visible });
  await nextTurn();
};
const jobsOf = (seat, kind) =>
  seat.workers.all.flatMap(({ orders }) => orders).flatMap(({ job }) => (job?.kind === kind ? [job] : []));

describe('the solver wastes no work:', () => {
  afterEach(Seat.leaveAll);

  it('a deal that it could not rate is not rated each time that its tab is shown', async () => {
    let ratings = 0;
    const startWorker = async ({ onReply }) => ({
      post({ id, job }) {
        if (job?.kind === 'rate') ratings++;
        if (job) setImmediate(onReply, { id, result: { verdict: 'unknown' } });
      },
      stop() {},
    });
    const seat = new Seat({ visible: true, deals: 'random', startWorker });
    await seat.put(dealPosition(1));
    await seat.until('the rating', ({ deal }) => deal.badge === 'unknown');
    for (const visible of [false, true, false, true]) await show(seat, visible);
    assert.equal(ratings, 1);
  });

  it('nothing starts unasked until the page has loaded', async () => {
    const seat = new Seat({ deals: 'random' });
    const presence = { open: true, visible: true, focused: true };
    seat.controller.setPresence({ ...presence, loading: true });
    await seat.put(dealPosition(1));
    await nextTurn();
    assert.equal(seat.workers.all.length, 0);
    seat.controller.setPresence(presence);
    await seat.until('the rating', () => seat.record.rating.par !== undefined);
  });

  it('a search stops when the table is hidden', async () => {
    const seat = new Seat({ visible: true, deals: 'random' });
    seat.workers.held = true;
    await seat.put(dealPosition(1));
    const asked = seat.do('canIWin');
    await seat.until('the search', ({ searching }) => searching);
    await show(seat, false);
    await asked;
    assert.deepEqual(
      [seat.snapshot.searching, seat.workers.all.some(({ isRunning }) => isRunning)],
      [undefined, false],
    );
  });

  it('a new deal is solved and graded once', async () => {
    const seat = new Seat({ visible: true });
    await seat.do('newDeal', 'hard');
    await seat.until('the par', ({ deal }) => deal.rating.par !== undefined);
    const [{ known }] = jobsOf(seat, 'rate');
    assert.deepEqual([known.difficulty, known.line.length > 0], ['hard', true]);

    const { start, line } = wonDeal(1);
    const slicesOf = (search) => [...search].length;
    assert.ok(slicesOf(rating(start, { line, difficulty: 'hard' })) < slicesOf(rating(start)));
  });
});

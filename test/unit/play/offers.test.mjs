import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { makeCard } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deal.ts';
import { NUDGE_OFFER_MS } from '../../../src/play/analysis/background.ts';
import { wonDeal } from '../../support/lines.mjs';
import { gameAfter, meetingExample, positionFrom, slipExample } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';

const actionsIn = (part) => part?.buttons?.map(({ action }) => action.name) ?? [];
const OFFERED = ['nudge', 'canIWin', 'rewind', 'watchSolution'];
const listed = ({ snapshot }) => OFFERED.filter((name) => !snapshot.idle.includes(name));
/** No card can go home until the queen moves onto the king. */
const blocked = (rotations = 2) => positionFrom('JC QC | KC', { up: 'TC', down: 'AC', rotations });

describe('what the table offers', () => {
  afterEach(() => {
    mock.timers.reset();
    Seat.leaveAll();
  });

  async function afterAWhile(position, change = () => {}) {
    const seat = new Seat({ visible: true });
    await seat.put(dealPosition(1));
    mock.timers.enable({ apis: ['setTimeout'] });
    await seat.put(position, 'numbered');
    mock.timers.tick(NUDGE_OFFER_MS - 1);
    await change(seat);
    assert.ok(!actionsIn(seat.snapshot.prompt).includes('nudge'));
    mock.timers.tick(1);
    await nextTurn();
    mock.timers.reset();
    return seat;
  }

  it('is a nudge after a while with no card for a foundation, and never gives one unasked', async () => {
    const seat = await afterAWhile(blocked());
    assert.deepEqual([actionsIn(seat.snapshot.prompt), listed(seat)], [['nudge'], ['nudge']]);
    assert.deepEqual([seat.record.helped, seat.snapshot.goal], [false, undefined]);
    await seat.act('nudge');
    assert.deepEqual([seat.snapshot.prompt, actionsIn(seat.notice)], [undefined, ['hint']]);
  });

  it('is Can I Still Win? too, once no rotation is left', async () => {
    assert.deepEqual(listed(await afterAWhile(blocked(0))), ['nudge', 'canIWin']);
  });

  it('is no nudge while a card can go home, or soon after a move', async () => {
    assert.deepEqual(listed(await afterAWhile(meetingExample())), []);
    const stillBlocked = positionFrom('JC KC | QC', { up: 'TC', down: 'AC', rotations: 3 });
    assert.deepEqual(listed(await afterAWhile(stillBlocked, (seat) => seat.move('2-1'))), []);
  });

  it('is the rest of the solution to one who has followed a hint, or heard that there is one', async () => {
    const seat = new Seat();
    await seat.put(dealPosition(1));
    await seat.do('hint');
    assert.deepEqual(listed(seat), []);
    await seat.do('hint');
    await seat.do('hint');
    assert.deepEqual(listed(seat), ['watchSolution']);
    await seat.do('canIWin');
    assert.deepEqual(actionsIn(seat.notice), ['hint', 'watchSolution']);
  });

  it('marks the cards that the foundations need, covered or not', async () => {
    const seat = new Seat();
    await seat.put(positionFrom('7C 9C | 7C 2H | 3H TC', { up: '6C', down: 'JC' }));
    const needed = seat.snapshot.board.needed.map(makeCard).sort();
    assert.deepEqual(needed, ['2H', '2H', '7C', '7C', 'QH', 'QH', 'TC', 'TC']);
  });
});

describe('a review that would count as help', () => {
  afterEach(Seat.leaveAll);

  async function withOwnLoss() {
    const seat = new Seat();
    await seat.put(positionFrom('JC QC | KC | KD', { up: 'TC QD', down: 'AC AD' }), 'numbered');
    await seat.move('3-UD');
    await seat.move('2-1');
    return seat;
  }

  it('says so first, and shows nothing that the solver knows', async () => {
    const seat = await withOwnLoss();
    await seat.do('review');
    assert.match(seat.snapshot.prompt.message.text, /counts as help/);
    assert.deepEqual([seat.record.helped, seat.snapshot.timeline.winnableUntil], [false, -1]);
    await seat.act('backToGame');
    assert.equal(seat.record.helped, false);
    await seat.do('review');
    await seat.do('review');
    assert.deepEqual([seat.record.helped, seat.snapshot.timeline.winnableUntil], [true, 1]);
  });

  it('starts at once from a button that says so', async () => {
    const seat = await withOwnLoss();
    const [{ label, action }] = seat.snapshot.prompt.buttons;
    assert.match(label, /counts as help/);
    await seat.act(action.name, action.argument);
    assert.equal(seat.snapshot.timeline.lostFrom, 2);
    await seat.act('backToGame');
    assert.equal(seat.snapshot.prompt.buttons[0].label, 'Review');
  });
});

describe('a review', () => {
  afterEach(Seat.leaveAll);

  it('has one way on at each move, and none that opens a lost position', async () => {
    const seat = new Seat();
    await seat.put(slipExample());
    await seat.do('review');
    const ways = [];
    for (const cursor of [0, 1, 2, 3]) {
      await seat.act('seek', { cursor });
      ways.push(actionsIn(seat.snapshot.prompt).slice(0, -1).join());
    }
    assert.deepEqual(ways, ['playFromHere', 'tryAgain', 'tryAgain', 'tryAgain']);
    await seat.act('playFromHere');
    assert.ok(seat.snapshot.timeline);
  });

  it('goes on while the table is hidden', async () => {
    const seat = new Seat({ visible: true });
    await seat.put(slipExample());
    seat.workers.held = true;
    const review = seat.do('review');
    await seat.until('the search', ({ searching }) => searching);
    seat.controller.setPresence({ open: true, visible: false, focused: true });
    seat.workers.release();
    await review;
    assert.match(seat.snapshot.prompt.message.text, /^The win slipped away at move 2/);
  });

  it('is offered after a win above par, and not after one at par', async () => {
    const { start, line } = wonDeal(1);
    const used = line.filter((move) => move === 'R').length;
    for (const par of [used, used - 1]) {
      const seat = new Seat();
      await seat.put(gameAfter(start, line.slice(0, -1), 1), 'numbered', { verdict: 'winnable', par });
      await seat.move(line.at(-1));
      assert.equal(seat.snapshot.idle.includes('review'), par === used);
    }
  });
});

describe("the coach's notes", () => {
  afterEach(Seat.leaveAll);

  it('come less often as they are met, also in the next window', async () => {
    const noteCounts = new Map();
    const said = [];
    for (let time = 1; time <= 17; time++) {
      const seat = new Seat({ visible: true, noteCounts });
      await seat.put(meetingExample());
      await seat.do('open');
      if (!seat.snapshot.quietNotes.includes('transfers')) said.push(time);
      assert.ok(!seat.snapshot.quietNotes.includes('links'));
    }
    assert.deepEqual(said, [1, 2, 3, 4, 5, 9, 16]);
  });
});

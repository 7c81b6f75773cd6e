import assert from 'node:assert/strict';
import { suitOf } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deal.ts';
import { FOUNDATIONS } from '../../../src/engine/piles.ts';
import { topOf } from '../../../src/engine/position.ts';
import { legalMoves } from '../../../src/engine/rules.ts';
import { shortCard } from '../../../src/text/cards.ts';
import { followHints } from '../../support/hints.mjs';
import { Seat } from '../../support/seat.mjs';
import { deadEndExample, slipExample, twoPlacesExample } from '../../support/positions.mjs';

const hint = (seat) => seat.do('hint');

describe('hints and answers', () => {
  afterEach(Seat.leaveAll);

  it('shows a hint before it plays it, searches once for a whole line, and counts as help', async () => {
    const seat = new Seat();
    await seat.put(twoPlacesExample());
    assert.equal(seat.record.helped, false);
    await hint(seat);
    assert.equal(seat.game.cursor, 0);
    assert.equal(seat.snapshot.highlight.piles.length, 2);
    await hint(seat);
    assert.equal(seat.game.cursor, 1);
    await followHints(seat);
    assert.equal(seat.workers.all.flatMap(({ orders }) => orders).filter(({ job }) => job).length, 1);
    assert.equal(seat.record.helped, true);
  });

  it('nudges with the goal alone, and marks its card until it is home', async () => {
    const seat = new Seat();
    await seat.put(dealPosition(4));
    do {
      if (seat.notice?.tone === 'hint') await hint(seat).then(() => hint(seat));
      await seat.do('nudge');
    } while (!/^Free .*: [3-9] moves\.$/.test(seat.notice.text));
    const { goal, highlight } = seat.snapshot;
    const [, aim, steps] = seat.notice.text.match(/(.*): (\d)/);
    assert.equal(highlight, undefined);
    assert.equal(seat.record.helped, true);
    assert.ok(aim.includes(shortCard(goal)));
    for (let left = Number(steps); left > 0; left--) {
      assert.equal(seat.snapshot.goal, goal);
      await hint(seat);
      if (left > 1) assert.ok(seat.notice.text.includes(`${shortCard(goal)} for the`), seat.notice.text);
      if (left > 1) assert.ok(seat.notice.text.includes(`: ${left} moves. `), seat.notice.text);
      await hint(seat);
    }
    assert.ok(FOUNDATIONS.some((pile) => seat.game.position.piles[pile].includes(goal)));
    assert.equal(seat.snapshot.goal, undefined);
  });

  it('does not mark the goal beside the cause of a loss', async () => {
    const seat = new Seat();
    await seat.put(dealPosition(12));
    await seat.do('nudge');
    await seat.move('R');
    assert.notEqual(seat.snapshot.goal, undefined);
    await seat.move('R');
    assert.deepEqual([seat.snapshot.prompt.message.tone, seat.snapshot.goal], ['loss', undefined]);
  });

  it("keeps the goal through a move of the player's own, and drops it at an undo", async () => {
    const seat = new Seat();
    await seat.put(dealPosition(4));
    await seat.do('nudge');
    const { goal } = seat.snapshot;
    const { position } = seat.game;
    const aside = legalMoves(position).find(
      (move) => /^\d+-[UD]/.test(move) && suitOf(topOf(position, move.split('-')[0])) !== suitOf(goal),
    );
    await seat.move(aside);
    assert.equal(seat.snapshot.goal, goal);
    await seat.do('nudge');
    assert.equal(seat.snapshot.goal, goal);
    await seat.do('undo');
    assert.equal(seat.snapshot.goal, undefined);
  });

  it('watches the line of the hints, and after Stop plays the step on show at the first asking', async () => {
    const [hinted, watched] = [new Seat(), new Seat()];
    for (const seat of [hinted, watched]) await seat.put(dealPosition(4));
    await followHints(hinted, 31);
    await watched.do('watchSolution');
    for (let step = 0; step < 30; step++) await watched.do('stepForward');
    await watched.do('stopWatching');
    await watched.act(watched.notice.buttons[0].action.name);
    assert.deepEqual(watched.game.steps, hinted.game.steps);
    assert.ok(!hinted.game.steps[0].includes('R'));
  });

  it('marks a move as a guess where no line wins', async () => {
    const seat = new Seat();
    await seat.put(deadEndExample('2H'));
    await hint(seat);
    assert.equal(seat.notice.tone, 'guess');
    assert.match(seat.notice.text, /can no longer be won/);
  });

  it('answers yes, no, and not known when no worker can search', async () => {
    const ask = async (seat, position) => {
      await seat.put(position);
      await seat.do('canIWin');
      return seat.notice.text;
    };
    assert.match(await ask(new Seat(), twoPlacesExample()), /^Yes/);
    assert.match(await ask(new Seat(), deadEndExample()), /^No\. /);
    const broken = new Seat({ startWorker: () => Promise.reject(new Error('no threads')) });
    assert.match(await ask(broken, twoPlacesExample()), /^Not known/);
  });

  it('never shows an answer that comes after the position has changed', async () => {
    const seat = new Seat();
    await seat.put(twoPlacesExample());
    seat.workers.held = true;
    const asked = hint(seat);
    await seat.until('the answer', () => seat.workers.waiting.length > 0);
    assert.equal(seat.snapshot.searching, 'win');
    await seat.move('1-DC');
    seat.workers.release();
    await asked;
    assert.equal(seat.snapshot.searching, undefined);
    assert.ok(seat.snapshots.every(({ notice }) => notice?.tone !== 'hint'));
  });

  it('rewinds to the last winnable position, and redo returns', async () => {
    const seat = new Seat();
    await seat.put(slipExample());
    await seat.do('rewind');
    assert.equal(seat.game.cursor, 1);
    await seat.do('redo');
    assert.equal(seat.game.cursor, 2);
  });
});

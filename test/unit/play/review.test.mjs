import assert from 'node:assert/strict';
import { seek } from '../../../src/engine/game.ts';
import { isWon, keyOf } from '../../../src/engine/position.ts';
import { findTurningPoint } from '../../../src/play/analysis/turning-point.ts';
import { wonDeal } from '../../support/lines.mjs';
import { Seat } from '../../support/seat.mjs';
import {
  deadEndExample,
  gameAfter,
  positionFrom,
  slipExample,
  twoPlacesExample,
} from '../../support/positions.mjs';

const isStuck = ({ prompt }) => /^No more progress/.test(prompt?.message.text);

describe('a review', () => {
  afterEach(Seat.leaveAll);

  it('stops at the move where the win slipped away, beside the one that kept it', async () => {
    const seat = new Seat();
    await seat.put(slipExample());
    await seat.do('review');
    const { cursor, cardsHome, rotations, winnableUntil, lostFrom } = seat.snapshot.timeline;
    assert.deepEqual(
      { cursor, cardsHome, rotations, winnableUntil, lostFrom },
      { cursor: 1, cardsHome: [99, 100, 100, 101], rotations: [2], winnableUntil: 1, lostFrom: 2 },
    );
    assert.match(
      seat.snapshot.prompt.message.text,
      /^The win slipped away at move 2 \(the rotation\)\. This would have kept it: \S+ from fan/,
    );
    assert.equal(seat.record.game.cursor, 3, 'the game itself waits untouched');
  });

  it('leaves a stretch without a proof unknown', async () => {
    const { start, line } = wonDeal(1);
    const game = gameAfter(start, line.slice(0, 40));
    const cursorOf = (position) =>
      line.findIndex((_, i) => keyOf(seek(game, i).position) === keyOf(position));
    const verdictAt = (cursor) => (cursor <= 11 ? 'winnable' : cursor >= 30 ? 'lost' : 'unknown');
    const proofs = { ask: async (position) => ({ verdict: verdictAt(cursorOf(position)) }) };
    const found = await findTurningPoint(game, proofs, new AbortController().signal);
    assert.deepEqual(found, { winnableUntil: 11, lostFrom: 30 });
  });
});

describe('what the solver does unasked', () => {
  afterEach(Seat.leaveAll);

  it('says that no progress is possible once that is proved', async () => {
    const seat = new Seat({ visible: true });
    await seat.put(deadEndExample());
    await seat.until('the dead end', isStuck);
    assert.match(seat.notice.text, /^No more progress/);
  });

  for (const [way, position] of Object.entries({
    'a transfer': positionFrom('AC 2C 3C 4C 5C 6C 7C 8C 9C KC QC JC TC', { up: '6C', down: '7C' }),
    'taking a card back': positionFrom('9C JC | QC KC TC', { up: '8C', down: 'AC' }),
  })) {
    it(`does not say so where ${way} helps`, async () => {
      const seat = new Seat({ visible: true });
      await seat.put(position);
      await seat.until('the par, which comes last', ({ deal }) => deal.rating.verdict !== 'unknown');
      assert.ok(seat.snapshots.every((snapshot) => !isStuck(snapshot)));
    });
  }

  it('shows a live verdict only when the setting asks for it', async () => {
    const [quiet, live] = [new Seat({ visible: true }), new Seat({ visible: true, liveVerdict: true })];
    for (const seat of [quiet, live]) await seat.put(slipExample());
    await live.until('the verdict', ({ verdict }) => verdict === 'lost');
    assert.ok(quiet.snapshots.every(({ verdict }) => verdict === undefined));
  });
});

describe('watching the solution', () => {
  afterEach(Seat.leaveAll);

  it('steps to the win, and stops when the player moves', async () => {
    const seat = new Seat();
    await seat.put(twoPlacesExample());
    await seat.do('watchSolution');
    await seat.act('stepForward');
    assert.deepEqual([seat.game.cursor, seat.snapshot.prompt.buttons[0].label], [1, 'Resume']);
    await seat.do('undo');
    assert.equal(seat.controller.state.here.watching, undefined);
    await seat.do('watchSolution');
    while (seat.controller.state.here.watching) await seat.do('stepForward');
    assert.ok(isWon(seat.game.position));
  });
});

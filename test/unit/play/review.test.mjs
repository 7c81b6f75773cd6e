import assert from 'node:assert/strict';
import { makeCard } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deal.ts';
import { seek } from '../../../src/engine/game.ts';
import { isWon, keyOf } from '../../../src/engine/position.ts';
import { FULL_SEARCH_MS } from '../../../src/play/analysis/proof-cache.ts';
import { findTurningPoint } from '../../../src/play/analysis/turning-point.ts';
import { summaryOf } from '../../../src/play/modes/review-summary.ts';
import { Disk } from '../../support/disk.mjs';
import { dealt } from '../../support/records.mjs';
import { THIRD_CARD_CASES } from '../../support/tight-positions.mjs';
import { wonDeal } from '../../support/lines.mjs';
import { Seat } from '../../support/seat.mjs';
import {
  deadEndExample,
  gameAfter,
  positionFrom,
  slipExample,
  twoPlacesExample,
} from '../../support/positions.mjs';

const isStuck = ({ prompt }) => prompt?.message.tone === 'loss';

describe('a review', () => {
  afterEach(Seat.leaveAll);

  const textOf = (seat) => seat.snapshot.prompt.message.text;

  it('stops at the losing move, names its cause and marks its cards, but gives no answer', async () => {
    const seat = new Seat();
    await seat.put(slipExample());
    await seat.do('review');
    const { cursor, cardsHome, rotations, winnableUntil, lostFrom } = seat.snapshot.timeline;
    assert.deepEqual(
      { cursor, cardsHome, rotations, winnableUntil, lostFrom },
      { cursor: 2, cardsHome: [99, 100, 100, 101], rotations: [2], winnableUntil: 1, lostFrom: 2 },
    );
    assert.equal(
      textOf(seat),
      'The win slipped away at move 2 (the rotation). Clubs cannot be finished: a suit must end on an ace or a king with none of its suit beneath it (an anchor), and they can get none.',
    );
    assert.deepEqual(seat.snapshot.highlight.cards.map(makeCard), ['KC']);
    assert.equal(seat.record.game.cursor, 3, 'the game itself waits untouched');
  });

  it('refuses a move by naming the button on show that leads back into play, if there is one', async () => {
    const seat = new Seat();
    const answer = async () => {
      await seat.move('R');
      return [seat.snapshot.prompt.buttons[0].label, seat.notice.text.match(/\. (.*) to move the cards/)[1]];
    };
    await seat.put(slipExample());
    await seat.do('review');
    assert.deepEqual(await answer(), ['Try again', 'Choose “Try again”']);
    await seat.do('seek', { cursor: 0 });
    assert.deepEqual(await answer(), ['Play from here', 'Choose “Play from here”']);
    await seat.put(dealPosition(4), 'numbered');
    await seat.move('R');
    await seat.do('review');
    assert.deepEqual(await answer(), ['Review it', 'Close it']);
  });

  it('says what a win needed, where the losing move leaves no obstacle to see', async () => {
    const start = positionFrom('KD | KC 2S QS 2D KS 2C | AS AC AD', { up: 'QC QD JS', down: '3C 3D 3S' });
    const cause = 'The K♦ left fan 1 too soon: there was a win that first put the A♦ on it.';
    const seat = new Seat();
    await seat.put(gameAfter(start, ['1-UD']));
    await seat.do('review');
    assert.ok(textOf(seat).endsWith(cause), textOf(seat));
    assert.deepEqual(seat.snapshot.highlight.cards.map(makeCard), ['KD', 'AD']);
  });

  it('says that it was cancelled', async () => {
    const seat = new Seat();
    await seat.put(slipExample());
    seat.workers.held = true;
    const review = seat.do('review');
    await seat.until('the search', ({ searching }) => searching);
    await Promise.all([seat.act('cancelSearch'), review]);
    assert.match(textOf(seat), /^The review was cancelled/);
  });

  describe('of a game that the solver cannot settle everywhere', () => {
    const { start, line } = wonDeal(1);
    const game = gameAfter(start, line.slice(0, 40));
    const keys = line.map((_, i) => keyOf(seek(game, i).position));
    const pointBy = (verdictAt) => {
      const ask = async (position, ms) => ({ verdict: verdictAt(keys.indexOf(keyOf(position)), ms) });
      return findTurningPoint(game, { ask, mend: async () => false }, new AbortController().signal);
    };

    it('gives the range, and does not doubt the loss', async () => {
      const found = await pointBy((cursor) =>
        cursor <= 11 ? 'winnable' : cursor >= 30 ? 'lost' : 'unknown',
      );
      assert.deepEqual(found, { winnableUntil: 11, lostFrom: 30 });
      assert.match(summaryOf(game, found, 'en'), /^The win slipped away between moves 12 and 30\. /);
    });

    it('does not stop before a position that Can I Still Win? would call winnable', async () => {
      const lastWin = (ms) => (ms < FULL_SEARCH_MS ? 11 : 13);
      const found = await pointBy((cursor, ms) => (cursor <= lastWin(ms) ? 'winnable' : 'unknown'));
      assert.equal(found.winnableUntil, 13);
    });
  });
});

describe('answers about one position', () => {
  afterEach(Seat.leaveAll);

  it('come from one search, and Rewind takes nothing back that is not proved lost', async () => {
    const jobs = [];
    const startWorker = async ({ onReply }) => ({
      post({ id, job }) {
        if (job?.kind === 'solve') jobs.push(job);
        if (job) setImmediate(onReply, { id, result: { verdict: 'unknown', progress: 'unknown' } });
      },
      stop() {},
    });
    const seat = new Seat({ startWorker });
    await seat.put(slipExample());
    for (const name of ['hint', 'canIWin', 'watchSolution', 'rewind']) await seat.do(name);
    assert.deepEqual([jobs.length, seat.game.cursor], [1, 3]);
    assert.match(seat.notice.text, /not proved lost/);
  });

  it('do not stay on show in a language that the player has left', async () => {
    const seat = new Seat();
    await seat.put(twoPlacesExample());
    await seat.do('hint');
    seat.configure({ language: 'it' });
    await seat.until('the new language', ({ options }) => options.language === 'it');
    assert.deepEqual([seat.notice, seat.snapshot.highlight], [undefined, undefined]);
    await seat.do('hint');
    assert.deepEqual([seat.game.cursor, seat.notice.buttons.length], [0, 1]);
  });

  it('name the suits that wait for each other, and mark their anchors', async () => {
    const seat = new Seat();
    await seat.put(positionFrom('QD KC | QC KD', { up: 'JC JD', down: 'AC AD' }));
    await seat.do('canIWin');
    assert.match(seat.notice.text, /^No\. Clubs and diamonds wait for each other/);
    assert.deepEqual(seat.snapshot.highlight.cards.map(makeCard), ['KC', 'KD']);
  });

  it('offer no way back from the start', async () => {
    const seat = new Seat();
    await seat.put(deadEndExample());
    await seat.do('canIWin');
    assert.match(seat.notice.text, /^No\. Clubs cannot be finished: a suit must end/);
    assert.equal(seat.notice.buttons, undefined);
  });
});

describe("a deal's badge", () => {
  afterEach(Seat.leaveAll);

  it('waits for the rating, and says "winnable" only at the start', async () => {
    const seat = new Seat({ visible: true });
    await seat.put(twoPlacesExample());
    await seat.until('the rating', ({ deal }) => deal.badge === 'winnable');
    assert.ok(seat.snapshots.every(({ deal }) => deal.badge !== 'unknown'));
    await seat.move('1-UC');
    assert.equal(seat.snapshot.deal.badge, undefined);
  });

  for (const [badge, start] of [
    ['winnable', THIRD_CARD_CASES[1]],
    ['lost', deadEndExample()],
  ]) {
    it(`checks a loss that an earlier release stored, and then says "${badge}"`, async () => {
      const disk = new Disk();
      await disk.fresh.save(dealt('old', { game: gameAfter(start, []), rating: { verdict: 'lost' } }));
      const seat = new Seat({ disk, visible: true });
      seat.workers.held = true;
      await seat.do('open');
      assert.equal(seat.snapshot.deal.badge, undefined);
      seat.workers.release();
      await seat.until('the rating', ({ deal }) => deal.badge);
      assert.equal(seat.snapshot.deal.badge, badge);
    });
  }

  it('gives no verdict away for a random deal', async () => {
    const seat = new Seat({ visible: true });
    await seat.put(twoPlacesExample(), 'random');
    await seat.until('the rating', () => seat.record.rating.par !== undefined);
    await seat.move('R');
    assert.deepEqual(
      [seat.snapshot.deal.badge, seat.snapshot.deal.rating],
      ['random', { verdict: 'unknown' }],
    );
  });
});

describe('what the solver does unasked', () => {
  afterEach(Seat.leaveAll);

  it('says that no progress is possible once that is proved', async () => {
    const seat = new Seat({ visible: true, coach: false });
    await seat.put(deadEndExample());
    await seat.until('the dead end', isStuck);
    assert.equal(seat.controller.proofs.known(seat.game.position).verdict, 'lost');
  });

  for (const [way, position] of Object.entries({
    'a transfer': positionFrom('AC 2C 3C 4C 5C 6C 7C 8C 9C KC QC JC TC', { up: '6C', down: '7C' }),
    'taking a card back': positionFrom('9C JC | QC KC TC', { up: '8C', down: 'AC' }),
  })) {
    it(`does not say so where ${way} helps`, async () => {
      const seat = new Seat({ visible: true, coach: false });
      await seat.put(position);
      await seat.until('the rating, which comes last', ({ deal }) => deal.badge);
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
    assert.equal(seat.controller.state.aboutPosition.watching, undefined);
    await seat.do('watchSolution');
    while (seat.controller.state.aboutPosition.watching) await seat.do('stepForward');
    assert.ok(isWon(seat.game.position));
  });
});

import assert from 'node:assert/strict';
import { playedMoves } from '../../../src/engine/game.ts';
import { mistakesIn } from '../../../src/statistics/attempts.ts';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { gameAfter, positionFrom } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';

/** `2-1` loses. `1-2` leaves only Finish, and so does a rotation. */
const startWith = (rotations) =>
  positionFrom('JC QC | KC | KD | KH', { up: 'TC QD QH', down: 'AC AD AH', rotations });

const textOf = (seat) => seat.snapshot.prompt.message.text;
const labelsOf = (seat) => seat.snapshot.prompt.buttons.map(({ label }) => label);

async function play(seat, text) {
  for (const word of text.split(' '))
    await (/^\d|^R$/.test(word) ? seat.move(word) : seat.act(word, word === 'review' ? 'asHelp' : undefined));
}

async function reloaded({ disk, controller }) {
  await controller.close();
  const seat = new Seat({ disk, visible: true, deals: 'random' });
  await seat.do('open');
  return seat;
}

describe('a second try', () => {
  let seat, original;
  beforeEach(async () => {
    seat = new Seat({ visible: true, deals: 'random' });
    await seat.put({ ...gameAfter(startWith(0), []), deal: 9 }, 'numbered');
    await play(seat, '3-UD 2-1 review tryAgain');
    original = seat.record.previous;
  });
  afterEach(Seat.leaveAll);

  it('judges each move, shows the answer only when asked, and leaves the reviewed game as it was', async () => {
    assert.deepEqual([playedMoves(seat.game), seat.snapshot.highlight], [['3-UD'], undefined]);
    await seat.move('2-1');
    await seat.until('the judgement', () => /^No win from here\. \S/.test(textOf(seat)));
    await seat.act('tryAgain');
    assert.deepEqual(labelsOf(seat), ['Show the answer', 'Back to the review']);
    await seat.act('hint');
    assert.equal(seat.snapshot.highlight.piles.length, 2);
    await seat.move('4-UH');
    await seat.until('the judgement', () => /^That keeps the win/.test(textOf(seat)));
    await seat.act('playFromHere');
    assert.deepEqual([seat.snapshot.title, playedMoves(seat.game)], [undefined, ['3-UD', '4-UH']]);
    assert.deepEqual(playedMoves((await seat.disk.fresh.load(original)).game), ['3-UD', '2-1']);
  });

  it('goes back no further than where it began', async () => {
    await play(seat, '4-UH restart undo');
    assert.deepEqual(
      [seat.game.cursor, !seat.snapshot.idle.includes('undo'), seat.notice.tone],
      [1, false, 'refusal'],
    );
  });

  it('comes back after a reload, and its win counts as a win with help', async () => {
    await seat.move('4-UH');
    seat = await reloaded(seat);
    assert.deepEqual([seat.snapshot.title, playedMoves(seat.game)], ['Try again', ['3-UD', '4-UH']]);
    await play(seat, '1-2 finish');
    assert.deepEqual([seat.snapshot.showsWin, seat.snapshot.deal.win.moves], [true, 6]);
    const { played, won, helped } = statisticsOf(await seat.disk.fresh.results());
    assert.deepEqual({ played, won, helped }, { played: 1, won: 0, helped: 1 });
  });

  for (const [how, actions] of Object.entries({
    'New Deal': 'newDeal undo',
    'a lesson': 'lesson backToGame',
    'the review': 'backToReview backToGame',
  })) {
    it(`keeps its moves through ${how}`, async () => {
      await play(seat, `4-UH ${actions}`);
      assert.deepEqual(playedMoves((await reloaded(seat)).game), ['3-UD', '4-UH']);
    });
  }

  it('stays on the table on Escape once it has a move, and gives way to the review before that', async () => {
    await seat.act(seat.snapshot.escape.name);
    assert.deepEqual([seat.snapshot.timeline.cursor, seat.record.id], [2, original]);
    await play(seat, 'tryAgain 4-UH');
    await seat.act(seat.snapshot.escape.name);
    assert.deepEqual([seat.snapshot.title, playedMoves(seat.game)], [undefined, ['3-UD', '4-UH']]);
  });

  it('shows its own figures after saving a rotation', async () => {
    await seat.put(gameAfter(startWith(2), []), 'numbered');
    await play(seat, '3-UD R finish');
    await seat.until('the par', ({ deal }) => deal.rating.par === 0);
    await seat.do('review');
    assert.match(textOf(seat), /^A rotation could have been saved: after move 1 .* 0 rotations/);
    await seat.act('tryAgain');
    assert.deepEqual([seat.game.position.rotations, playedMoves(seat.game)], [0, ['3-UD']]);
    await play(seat, '1-2 finish');
    assert.deepEqual([seat.snapshot.showsWin, seat.snapshot.deal.win.rotations], [true, 0]);
  });

  for (const way of ['playFromHere', 'replay', 'review']) {
    it(`gives back the rotations that it did without, by ${way}`, async () => {
      await seat.put(gameAfter(startWith(2), []), 'numbered');
      await play(seat, '3-UD R finish');
      await seat.until('the par', ({ deal }) => deal.rating.par === 0);
      await play(seat, 'review tryAgain 4-UH');
      assert.equal(seat.game.start.rotations, 0);
      await seat.do(way, way === 'replay' ? seat.record.id : undefined);
      if (way === 'review') await play(seat, 'undo playFromHere');
      assert.deepEqual([seat.record.kind, seat.game.position.rotations], ['game', 2]);
      await seat.controller.session.flush();
      assert.equal((await seat.disk.fresh.load(seat.record.id)).game.start.rotations, 2);
    });
  }

  it("keeps the player's own blunder as a puzzle, and not one that came with an import", async () => {
    const kept = async () => mistakesIn(await seat.controller.loadResults()).length;
    await seat.put(gameAfter(startWith(0), ['3-UD', '2-1']));
    await play(seat, '4-UH review');
    assert.deepEqual([/^The win slipped away at move 2/.test(textOf(seat)), await kept()], [true, 1]);
    await seat.put(gameAfter(startWith(0), ['3-UD']));
    await play(seat, '2-1 review');
    assert.equal(await kept(), 2);
  });
});

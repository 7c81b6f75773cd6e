import assert from 'node:assert/strict';
import { suitsAdrift } from '../../../src/engine/anchors.ts';
import { finishOf } from '../../../src/engine/finish.ts';
import { newGame } from '../../../src/engine/game.ts';
import { legalMoves, play, wins } from '../../../src/engine/rules.ts';
import { LESSONS } from '../../../src/lessons/ids.ts';
import { practiceStart } from '../../../src/lessons/practice.ts';
import { FIRST_DEALS } from '../../../src/solver/jobs/easy-deals.ts';
import { lessonWords } from '../../../src/text/lessons.ts';
import { SOLUTIONS } from '../../support/lessons.mjs';
import { searchPlainly } from '../../support/plain-search.mjs';
import { gameAfter, slipExample } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';
import { canWin, reachable } from './explore.mjs';
import { IDEAS } from './ideas.mjs';

const { practice: words } = lessonWords.en;
const MAX_POSITIONS = 1_000_000;

/** A transfer always mends the choice between two places, so there the cards stay on their foundations. */
const without = (id) => (position, move) =>
  !(id === 'twoPlaces' ? [id, 'slide', 'takeBack'] : [id]).some((idea) => IDEAS[idea](position, move));

async function practise(id, seat = new Seat({ visible: true })) {
  await seat.do('lesson', id);
  await seat.act('nextLesson');
  return seat;
}

const judged = (seat) => seat.until('the verdict', () => seat.controller.state.aboutPosition.judgement);
const says = (seat, text) => seat.until(text, ({ prompt }) => prompt.message.text === text);
const mainAction = (seat) => seat.snapshot.prompt.buttons.find(({ primary }) => primary).action;
const pressMain = (seat) => seat.act(mainAction(seat).name, mainAction(seat).argument);

for (const id of LESSONS) {
  describe(`the practice position of ${id}`, () => {
    const start = practiceStart(id);
    afterEach(Seat.leaveAll);

    it('is won by a few moves and Finish, with no rule that a later lesson teaches', () => {
      const line = SOLUTIONS[id];
      assert.ok(wins(start, [...line, ...finishOf(gameAfter(start, line).position)]));
      const later = ['kingAce', 'rotation', 'takeBack', 'slide'].filter(
        (other) => LESSONS.indexOf(other) > LESSONS.indexOf(id),
      );
      assert.ok(canWin(newGame(start), (at, move) => !later.some((other) => IDEAS[other](at, move))));
    });

    it('cannot be won, by hand or by Finish, without the idea', () => {
      const movesIn = ({ position }) => legalMoves(position).filter((move) => without(id)(position, move));
      assert.ok(!canWin(newGame(start), without(id)));
      for (const { position } of reachable(newGame(start), movesIn)) assert.ok(!finishOf(position));
    });

    it('gives no cue, and tells a dead end exactly where a complete search finds one', async () => {
      const seat = await practise(id);
      const { highlight, hidesOutcomes, quietNotes, prompt } = seat.snapshot;
      assert.deepEqual(
        [highlight, hidesOutcomes, quietNotes, prompt.message.text],
        [undefined, true, undefined, words.task],
      );
      for (const move of legalMoves(start)) {
        await seat.move(move);
        await judged(seat);
        const verdict = searchPlainly(play(start, move), MAX_POSITIONS);
        assert.equal(seat.controller.state.aboutPosition.judgement.verdict, verdict, move);
        await seat.until(move, ({ prompt }) => (prompt.message.text === words.lost) === (verdict === 'lost'));
        await seat.act('undo');
      }
    });
  });
}

describe('practice', () => {
  afterEach(Seat.leaveAll);

  it('is lost by a rotation that comes too soon', () => {
    assert.ok(!canWin(gameAfter(practiceStart('rotation'), ['R'])));
  });

  it('is lost with the card that was to be the anchor', () => {
    assert.deepEqual(suitsAdrift(play(practiceStart('anchor'), '8-DS')), ['S']);
  });

  it('goes back from a dead end to the last position that can be won', async () => {
    const seat = await practise('anchor');
    for (const move of ['R', '8-US', '8-DS', '9-US']) {
      await seat.move(move);
      await judged(seat);
    }
    await says(seat, words.lost);
    await pressMain(seat);
    assert.deepEqual([seat.game.cursor, seat.snapshot.prompt.message.text], [2, words.task]);
  });

  it('survives a reload, and finds its dead end again', async () => {
    const seat = await practise('closingFan');
    await seat.move('7-DH');
    const reloaded = new Seat({ disk: seat.disk, visible: true });
    await reloaded.do('open');
    await says(reloaded, words.lost);
    await pressMain(reloaded);
    assert.deepEqual(reloaded.game.position, practiceStart('closingFan'));
    assert.equal(reloaded.snapshot.highlight, undefined);
  });

  it('ends in an easy deal, from which the unfinished game can be reached', async () => {
    const seat = new Seat();
    await seat.put(slipExample(), 'numbered');
    await seat.move(legalMoves(seat.game.position)[0]);
    const { id } = seat.record;
    await practise(LESSONS.at(-1), seat);
    for (const move of SOLUTIONS[LESSONS.at(-1)]) await seat.move(move);
    await pressMain(seat);
    assert.deepEqual(mainAction(seat), { name: 'newDeal', argument: 'easy' });
    await pressMain(seat);
    assert.ok(FIRST_DEALS.includes(seat.game.deal));
    await seat.act('undo');
    assert.equal(seat.record.id, id);
  });
});

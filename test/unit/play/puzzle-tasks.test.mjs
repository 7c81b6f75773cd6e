import assert from 'node:assert/strict';
import { playedMoves } from '../../../src/engine/game.ts';
import { cardsHome, cardsLeft, keyOf } from '../../../src/engine/position.ts';
import { CATALOG } from '../../../src/puzzles/lists.ts';
import { findingWaysHome } from '../../../src/solver/jobs/ways-home.ts';
import { resultOf } from '../../../src/solver/search.ts';
import { attemptOf } from '../../../src/statistics/attempts.ts';
import { encodeLayout } from '../../../src/store/format.ts';
import { noteOf } from '../../../src/store/result.ts';
import { Disk } from '../../support/disk.mjs';
import { Seat } from '../../support/seat.mjs';
import {
  judged,
  labelsOf,
  playJudged,
  puzzleOn,
  seated,
  solveKnown,
  textOf,
  wrongMovesIn,
} from '../../support/solving.mjs';

function first(test) {
  for (const { number } of CATALOG.all) if (test(CATALOG.at(number))) return CATALOG.at(number);
  throw new Error('No such puzzle is listed.');
}

async function opened({ number }, options) {
  const seat = await seated(options);
  await seat.do('puzzle', number);
  return seat;
}

const standing = ({ record }) => {
  const { solvedOn, slips, helped } = attemptOf(record);
  return { isSolved: solvedOn !== undefined, slips, helped };
};
const CLEAN = { isSolved: true, slips: 0, helped: false };

describe('a puzzle to get a card home', () => {
  afterEach(Seat.leaveAll);
  const withRun = () =>
    first(
      ({ kind, theme, steps }) =>
        kind === 'home' && theme === 'takeBack' && steps.some(({ length }) => length > 1),
    );

  it('is solved card by card too, with a tick, a sentence on those moves and a new rating', async () => {
    const puzzle = withRun();
    const seat = await opened(puzzle);
    assert.equal(textOf(seat), `Get one more card home in ${puzzle.steps.length} moves, without rotating.`);
    await solveKnown(seat);
    assert.deepEqual(standing(seat), CLEAN);
    assert.match(textOf(seat), /^Solved! You took the .* back from its foundation, and got the .* home\.$/);
    assert.equal(seat.snapshot.moves, puzzle.steps.length, 'the table counts moves as the task does');
    assert.match(seat.snapshot.reward.text, /^Your rating: \d+ \(\+\d+\)$/);
    assert.equal(seat.snapshot.reward.button.action.name, 'nextPuzzle');
    await seat.do('review');
    assert.equal(seat.snapshot.prompt.yields, 'nothing', 'a notice does not replace the sentence');
  });

  it('takes any way that meets the task', async () => {
    const otherWay = ({ start, steps }) =>
      resultOf(findingWaysHome({ position: start, home: cardsHome(start), most: steps.length })).ways.find(
        (way) => way.join() !== steps.join(),
      );
    const puzzle = first((each) => each.kind === 'home' && each.steps.length === 3 && otherWay(each));
    const seat = await opened(puzzle);
    await playJudged(seat, otherWay(puzzle).flat());
    assert.deepEqual(standing(seat), CLEAN);
  });

  it('says why a move fails, counts it once, and starts over', async () => {
    const puzzle = first((each) => each.kind === 'home' && each.steps.length === 4 && wrongMovesIn(each));
    const seat = await opened(puzzle);
    await seat.do('rotate');
    assert.deepEqual([seat.notice.tone, seat.game.cursor], ['refusal', 0]);
    for (let again = 0; again < 2; again++) {
      await playJudged(seat, wrongMovesIn(puzzle));
      assert.match(textOf(seat), /in the 3 moves that are left\.$/);
      assert.deepEqual(labelsOf(seat).slice(0, 2), ['Try again', 'Show the answer']);
      await seat.act('tryAgain');
    }
    await solveKnown(seat);
    assert.deepEqual(standing(seat), { ...CLEAN, slips: 1 });
    assert.match(seat.snapshot.reward.text, /\(−\d+\)$/);
  });

  it('gives hints that meet the task, also after a wrong move', async () => {
    const puzzle = first((each) => each.kind === 'home' && each.steps.length === 5 && wrongMovesIn(each));
    const seat = await opened(puzzle);
    await playJudged(seat, wrongMovesIn(puzzle));
    for (let press = 0; press < 2 * puzzle.steps.length; press++) await seat.do('hint');
    assert.deepEqual(playedMoves(seat.game), puzzle.steps.flat());
    assert.deepEqual(standing(seat), { isSolved: true, slips: 1, helped: true });
  });
});

describe('a puzzle to prepare a rotation', () => {
  afterEach(Seat.leaveAll);
  const puzzle = () =>
    first(({ kind, theme, steps }) => kind === 'rotation' && theme === 'anchor' && steps.length === 3);

  it('says why rotating at once loses, and shows an answer that ends with the rotation', async () => {
    const seat = await opened(puzzle());
    assert.equal(textOf(seat), 'Rotating now loses. Prepare it, then rotate.');
    await playJudged(seat, ['R']);
    assert.match(textOf(seat), /^No win from here\. .* \(an anchor\)/);
    await seat.act('showAnswer');
    while (seat.game.position.rotations > 0) await seat.act('stepForward');
    await seat.until('the tick', ({ reward }) => reward);
    assert.match(textOf(seat), /^Solved! You .*, and the game can still be won\.$/);
  });

  it('is not failed by a rotation that the solver cannot settle', async () => {
    const startWorker = async ({ onReply }) => ({
      post: ({ id, job }) => job && setImmediate(onReply, { id, result: { verdict: 'unknown' } }),
      stop() {},
    });
    const seat = await opened(puzzle(), { startWorker });
    await playJudged(seat, ['R']);
    assert.deepEqual(standing(seat), CLEAN);
    assert.match(textOf(seat), /cannot tell/);
  });
});

describe('a puzzle to win', () => {
  afterEach(Seat.leaveAll);

  it('is solved once the rest is plain, and can then be played out', async () => {
    const seat = await opened(first(({ theme, steps }) => theme === 'anchor' && steps.length > 18));
    await solveKnown(seat);
    assert.deepEqual(standing(seat), CLEAN);
    assert.ok(!seat.snapshot.board.canFinish && cardsLeft(seat.game.position) > 8);
    assert.equal(labelsOf(seat)[0], 'Play it out');
    await seat.act('watchSolution');
    while (!seat.snapshot.board.won) await seat.act('stepForward');
    assert.deepEqual(standing(seat), CLEAN);
  });
});

describe("one of the player's own mistakes", () => {
  afterEach(Seat.leaveAll);
  const { start, steps } = first(({ kind, start }) => kind === 'rotation' && cardsLeft(start) > 60);

  async function withMistakes(...ids) {
    const disk = new Disk();
    for (const id of ids)
      await disk.fresh.addNote(
        noteOf(id, 'mistake', { start: encodeLayout(start), blunder: 'R', day: 20200101 }, 1),
      );
    return disk;
  }

  it('ends on a full table, as soon as the move that lost would no longer lose', async () => {
    const seat = await seated({ disk: await withMistakes('a') });
    await seat.do('puzzle');
    assert.equal(keyOf(seat.game.position), keyOf(start));
    await playJudged(seat, steps.flat());
    assert.deepEqual([standing(seat), seat.game.position.rotations], [CLEAN, 1]);
    assert.ok(seat.snapshot.idle.includes('copyResult'));
  });

  it('is skipped for a day, or dismissed for good, and comes first on the next day', async () => {
    const disk = await withMistakes('a', 'b');
    const seat = await seated({ disk });
    const met = [];
    for (const name of ['puzzle', 'dismissMistake', 'nextPuzzle', 'nextPuzzle']) {
      await seat.do(name);
      met.push(puzzleOn(seat) ? 'listed' : seat.record.data.puzzle);
    }
    assert.deepEqual(met, ['a', 'b', 'listed', 'listed']);
    await seat.move(puzzleOn(seat).steps[0][0]);
    await judged(seat);
    for (const daysOn of [1, 2]) {
      const later = await seated({ disk }, daysOn);
      await later.do('puzzle');
      assert.equal(later.record.data.puzzle, 'b');
    }
  });
});

describe('a streak', () => {
  afterEach(Seat.leaveAll);

  it('gets harder, has one skip and no help, survives a reload, and ends at the first mistake', async () => {
    let seat = await seated();
    await seat.do('streak');
    const ratings = [];
    for (let solved = 0; solved < 4; solved++) {
      ratings.push(puzzleOn(seat).rating);
      await solveKnown(seat);
      assert.equal(seat.snapshot.reward.text, `${solved + 1} in a row`);
      await seat.act('nextPuzzle');
    }
    assert.ok(ratings[3] > ratings[0], `${ratings}`);
    for (const name of ['hint', 'showAnswer']) await seat.do(name);
    assert.equal(seat.record.helped, false);
    await seat.act('nextPuzzle');
    const { number } = puzzleOn(seat);
    await seat.act('nextPuzzle');
    await seat.act('backToGame');

    seat = await seated({ disk: seat.disk });
    await seat.do('streak');
    assert.deepEqual([puzzleOn(seat).number, seat.snapshot.title], [number, 'Puzzle streak: 4 · Best 4']);
    let score = 4;
    for (; !wrongMovesIn(puzzleOn(seat)); score++) {
      await solveKnown(seat);
      await seat.act('nextPuzzle');
    }
    await playJudged(seat, wrongMovesIn(puzzleOn(seat)));
    await seat.act('restart');
    await solveKnown(seat);
    const result = seat.controller.mode.share(seat.record, seat.controller.state).result();
    assert.equal(result, `🌙 Crescent Streak: ${score} in a row · best ${score}`);
    await seat.act('nextPuzzle');
    assert.equal(seat.snapshot.title, `Puzzle streak: 0 · Best ${score}`);
  });
});

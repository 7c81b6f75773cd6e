import assert from 'node:assert/strict';
import { dayOfDate } from '../../../src/engine/days.ts';
import { playedMoves, seek } from '../../../src/engine/game.ts';
import { isWon, keyOf } from '../../../src/engine/position.ts';
import { legalMoves, play } from '../../../src/engine/rules.ts';
import { dailyPuzzleOf } from '../../../src/puzzles/daily.ts';
import { CATALOG } from '../../../src/puzzles/lists.ts';
import { PUZZLE_COUNT } from '../../../src/puzzles/puzzle.ts';
import { attemptOf as attemptIn, attemptsIn } from '../../../src/statistics/attempts.ts';
import { solvedDailies } from '../../../src/statistics/puzzles.ts';
import { Disk } from '../../support/disk.mjs';
import { answerFor } from '../../support/lines.mjs';
import { slipExample, twoPlacesExample } from '../../support/positions.mjs';
import { Seat } from '../../support/seat.mjs';
import { judged, seated, solveKnown, textOf } from '../../support/solving.mjs';

const DAY = 86_400_000;
const attemptOf = (seat) => attemptIn(seat.record);
const resultLineOf = ({ controller, record }) => controller.mode.share(record, controller.state).result();

async function solve(seat) {
  for (const move of answerFor(seat.game.position).line) await seat.move(move);
  assert.ok(isWon(seat.game.position));
}

/** The first listed puzzle that can be lost at once. */
function trap() {
  for (let number = 1; ; number++) {
    const { start } = CATALOG.at(number);
    const move = legalMoves(start).find((each) => answerFor(play(start, each), 50).verdict === 'lost');
    if (move) return { number, start, move };
  }
}

describe('a puzzle', () => {
  afterEach(Seat.leaveAll);

  it('answers a losing move with Try again, tells its idea when solved, and offers the next', async () => {
    const { number, start, move } = trap();
    const seat = await seated();
    await seat.do('puzzle', number);
    assert.match(textOf(seat), /^Bring every card home/);
    await seat.move(move);
    await seat.until('the judgement', () => /^No win from here\. /.test(textOf(seat)));
    await seat.act('tryAgain');
    assert.equal(keyOf(seat.game.position), keyOf(start));
    await solve(seat);
    assert.match(textOf(seat), /^Solved! \S/);
    assert.match(resultLineOf(seat), /^🌙 Crescent puzzle \d+ \(rated \d+\): solved · 1 wrong turn$/);
    await seat.act('nextPuzzle');
    assert.notEqual(attemptOf(seat).puzzle, number);
  });

  it('keeps Finish on offer through a nudge, as a game does', async () => {
    const seat = await seated();
    const labels = () => seat.snapshot.prompt.buttons.map(({ label }) => label);
    await seat.do('puzzle', 7);
    for (const move of answerFor(seat.game.position).line.slice(0, -1)) await seat.move(move);
    const { position } = seat.game;
    await seat.do('nudge');
    await seat.until('the nudge', () => seat.snapshot.notice?.buttons);
    assert.ok(labels().includes('Finish'));
    assert.match(textOf(seat), /^Solved! /);

    const other = await seated();
    await other.put(position);
    await other.do('nudge');
    await other.until('the nudge', () => other.snapshot.notice?.buttons);
    assert.deepEqual(
      other.snapshot.prompt.buttons.map(({ label }) => label),
      ['Show the move', 'Finish'],
    );
  });

  it('does not review the game that waits, which would count as help', async () => {
    const seat = await seated();
    await seat.move('R');
    await seat.do('puzzle', 7);
    await seat.do('review');
    assert.match(seat.snapshot.notice.text, /^A puzzle has no review/);
    assert.equal(attemptOf(seat).puzzle, 7);
    assert.ok(!seat.controller.state.session.previous.helped);
  });

  it('does not call a move wrong that is not proved to lose', async () => {
    const startWorker = async ({ onReply }) => ({
      post: ({ id, job }) =>
        job &&
        setImmediate(onReply, { id, result: job.kind === 'solve' ? { verdict: 'unknown' } : undefined }),
      stop() {},
    });
    const { number, move } = trap();
    const seat = await seated({ startWorker });
    await seat.do('puzzle', number);
    await seat.move(move);
    await seat.until('the judgement', () => seat.controller.state.aboutPosition.judgement);
    assert.match(textOf(seat), /^Bring every card home/);
    assert.equal(attemptOf(seat).slips, 0);
  });

  it('survives a reload with its help, and leaves the game and its results alone', async () => {
    const first = await seated();
    await first.put(twoPlacesExample());
    await first.move('1-UC');
    await first.do('puzzle', '2500');
    for (const name of ['nudge', 'hint', 'hint']) await first.do(name);
    const { game } = first;

    const second = await seated({ disk: first.disk });
    assert.deepEqual(playedMoves(second.game), playedMoves(game));
    assert.equal(attemptOf(second).helped, true);
    await second.act('backToGame');
    assert.deepEqual([playedMoves(second.game), second.record.helped], [['1-UC'], false]);
    assert.deepEqual(
      (await second.controller.loadResults()).filter(({ help }) => help).map(({ kind }) => kind),
      ['puzzle'],
    );

    const third = await seated({ disk: first.disk });
    assert.deepEqual(playedMoves(third.game), ['1-UC']);
    await third.do('puzzle');
    assert.deepEqual(playedMoves(third.game), playedMoves(game));
  });

  for (const name of ['dailyPuzzle', 'puzzle', 'lesson']) {
    it(`needs no deal as the first command, ${name}, and gets one when the player leaves it`, async () => {
      const seat = new Seat({ visible: true, difficulty: 'hard', rotations: 9 });
      seat.workers.held = true;
      const opened = Promise.all([seat.do(name), seat.link.greet()]);
      seat.controller.setClock({ now: Date.now() });
      await opened;
      assert.match(seat.snapshot.title, /puzzle|lesson/i);
      assert.ok(seat.workers.all.flatMap(({ orders }) => orders).every(({ job }) => job?.kind !== 'deal'));
      await seat.do('review');
      assert.equal(seat.notice.tone, 'refusal');
      seat.workers.release();
      await seat.act('backToGame');
      assert.deepEqual([seat.snapshot.title, seat.game.position.rotations], [undefined, 9]);
    });
  }

  for (const slow of ['puzzle', 'table', 'shelf']) {
    it(`comes back after a reload, with its game behind it, however late ${slow}/ is read`, async () => {
      const first = await seated();
      await first.move('R');
      const { id } = first.record;
      await first.do('puzzle', 7);
      let release;
      const released = new Promise((resolve) => (release = resolve));
      first.disk.before = ({ path }) => (path === slow ? released : undefined);
      const second = await seated({ disk: first.disk });
      release();
      await second.until(
        'both',
        ({ title }) => /^Puzzle 7/.test(title) && second.controller.state.session?.previous?.id === id,
      );
      await second.controller.session.flush();
      assert.match((await seated({ disk: first.disk })).snapshot.title, /^Puzzle 7/);
    });
  }

  it('is on the table of a window that has caught up exactly when it is saved as open', async () => {
    const disk = new Disk();
    const first = await seated({ disk });
    await first.do('puzzle', 7);
    const second = await seated({ disk });
    for (const [player, name, argument] of [
      [second, 'backToGame'],
      [first, 'puzzle', 7],
      [first, 'backToGame'],
    ]) {
      await player.do(name, argument);
      const other = player === first ? second : first;
      await other.controller.catchUp();
      await other.do('open');
      const reloaded = await seated({ disk });
      assert.deepEqual(
        [other.snapshot.title, reloaded.snapshot.title],
        [player.snapshot.title, player.snapshot.title],
      );
    }
  });

  it('keeps its moves while others are opened, and Puzzle with no number takes up the last', async () => {
    const seat = await seated();
    const moves = new Map();
    for (const number of [11, 12, 13]) {
      await seat.do('puzzle', number);
      await seat.move(answerFor(seat.game.position).line[0]);
      moves.set(number, playedMoves(seat.game));
    }
    await seat.do('newDeal');
    const later = await seated({ disk: seat.disk });
    await later.do('puzzle');
    assert.deepEqual([attemptOf(later).puzzle, playedMoves(later.game)], [13, moves.get(13)]);
    for (const [number, played] of moves) {
      await later.do('puzzle', number);
      assert.deepEqual(playedMoves(later.game), played);
    }
  });

  it('reopens solved, with its help, and counts a wrong turn once however often it is shown', async () => {
    const { number, move } = trap();
    const seat = await seated();
    await seat.do('puzzle', number);
    for (const again of [() => seat.move(move), () => seat.do('redo'), () => seat.move(move)]) {
      await again();
      await seat.until('the judgement', () => /^No win from here/.test(textOf(seat)));
      await seat.do('undo');
    }
    await seat.do('nudge');
    await solve(seat);
    await seat.act('nextPuzzle');
    const later = await seated({ disk: seat.disk });
    await later.do('puzzle', number);
    assert.match(textOf(later), /^Solved! /);
    await later.do('restart');
    assert.match(textOf(later), /^You have solved this one\. Bring/);
    assert.match(resultLineOf(later), /: solved · 1 wrong turn · with solver help$/);
  });

  it('is solved, and tells its idea, as soon as only Finish remains', async () => {
    const seat = await seated();
    await seat.do('puzzle', 7);
    for (const move of answerFor(seat.game.position).line)
      if (!seat.snapshot.board.canFinish) await seat.move(move);
    const later = await seated({ disk: seat.disk });
    assert.deepEqual([later.snapshot.board.won, later.snapshot.prompt.buttons[0].label], [false, 'Finish']);
    assert.match(textOf(later), /^Solved! \S/);
  });

  it("counts as a day's puzzle when it is opened by its number", async () => {
    const seat = await seated();
    const today = dayOfDate(new Date());
    await seat.do('puzzle', dailyPuzzleOf(today));
    assert.match(seat.snapshot.title, /^Daily puzzle/);
    await solveKnown(seat);
    assert.ok(solvedDailies(attemptsIn(await seat.controller.loadResults()), today).includes(today));
    await seat.do('backToGame');
    await seat.do('dailyPuzzle');
    await judged(seat);
    await seat.do('open');
    assert.match(textOf(seat), /^Solved! /);
  });

  it('is chosen by theme or by date, and a bad argument changes nothing', async () => {
    const seat = await seated({}, 2);
    await seat.do('puzzle', 'anchor');
    await seat.act('nextPuzzle');
    assert.equal(CATALOG.at(attemptOf(seat).puzzle).theme, 'anchor');
    await seat.do('dailyPuzzle');
    const { id, puzzle } = attemptOf(seat);
    assert.equal(puzzle, dailyPuzzleOf(dayOfDate(new Date(Date.now() + 2 * DAY))));
    const bad = { puzzle: [0, 1.5, PUZZLE_COUNT + 1, 'x', {}], dailyPuzzle: [20260231, 99990101, 'x'] };
    for (const [name, values] of Object.entries(bad)) {
      for (const value of values) {
        await seat.do(name, value);
        assert.deepEqual([seat.notice.tone, attemptOf(seat).id], ['refusal', id]);
      }
    }
  });

  it('comes from a reviewed mistake on a later day, until it is solved unaided', async () => {
    const { disk } = await seated().then(async (seat) => {
      await seat.put(slipExample(), 'numbered');
      await seat.do('review', 'asHelp');
      await seat.controller.session.flush();
      return seat;
    });
    const mistake = keyOf(seek(slipExample(), 1).position);
    const opened = async (daysOn) => {
      const seat = await seated({ disk }, daysOn);
      await seat.do('puzzle');
      return keyOf(seat.game.position) === mistake && seat;
    };
    assert.equal(await opened(0), false);
    const helped = await opened(1);
    await helped.do('nudge');
    await solve(helped);
    assert.equal(await opened(1), false);
    await solve(await opened(2));
    assert.equal(await opened(3), false);
  });
});

import assert from 'node:assert/strict';
import { bundled } from '../../scripts/lib/bundled.mjs';

/** One puzzle in this many is played on the table. `CRESCENT_EVERY=1` plays all. */
const EVERY = Number(process.env.CRESCENT_EVERY ?? 10);

describe('what is claimed of each puzzle from a full table', () => {
  let built;
  const ofKind = (wanted) =>
    built.CATALOG.all.filter(({ kind }) => kind === wanted).map(({ number }) => built.CATALOG.at(number));
  const verdictAfter = (start, line, ms) => built.solveSoon(built.playAll(start, line), ms).verdict;
  before(async () => {
    built = await bundled(
      ...['puzzles/lists', 'engine/position', 'engine/rules', 'solver/search', 'solver/jobs/ways-home'].map(
        (name) => `src/${name}.ts`,
      ),
      'scripts/lib/puzzles/games.mjs',
      'test/support/solving.mjs',
    );
  });

  it('is proved again: no shorter way home, few of that length, and a win after it', () => {
    const { cardsHome, findingWaysHome, resultOf } = built;
    const slow = [];
    for (const { number, start, steps } of ofKind('home')) {
      const { ways } = resultOf(
        findingWaysHome({ position: start, home: cardsHome(start), most: steps.length }),
      );
      assert.ok(ways.length <= 3 && ways[0].length === steps.length, `puzzle ${number}`);
      if (verdictAfter(start, steps.flat()) === 'winnable') continue;
      slow.push(number);
      assert.equal(verdictAfter(start, steps.flat(), 300), 'winnable', `puzzle ${number}`);
    }
    // The player's tick waits for this proof.
    assert.ok(slow.length <= 100, `${slow.length} need more than the work of 30 ms`);
  });

  it('holds on the table: its solution, played card by card, solves it with no wrong turn', async () => {
    const seat = await built.seated();
    for (const { number } of [...ofKind('home'), ...ofKind('rotation')].filter((_, at) => at % EVERY === 0)) {
      await seat.do('puzzle', number);
      await built.solveKnown(seat);
      assert.deepEqual([!!seat.record.win, seat.record.data.slips], [true, []], `puzzle ${number}`);
    }
    await seat.controller.close();
  });

  it('is proved again: rotating at once loses, and the prepared rotation wins', () => {
    for (const { number, start, steps } of ofKind('rotation')) {
      const verdicts = [['R'], steps.flat()].map((line) => verdictAfter(start, line));
      assert.deepEqual(verdicts, ['lost', 'winnable'], `puzzle ${number}`);
    }
  });
});

import assert from 'node:assert/strict';
import { bundled } from '../../scripts/lib/bundled.mjs';

describe('what is claimed of each puzzle from a full table', () => {
  let built;
  const ofKind = (wanted) =>
    built.CATALOG.all.filter(({ kind }) => kind === wanted).map(({ number }) => built.CATALOG.at(number));
  before(async () => {
    built = await bundled(
      ...['puzzles/lists', 'engine/position', 'engine/rules', 'solver/search', 'solver/jobs/ways-home'].map(
        (name) => `src/${name}.ts`,
      ),
      'scripts/lib/puzzles/games.mjs',
    );
  });

  it('is proved again: no shorter way home, few of that length, and a win after it', () => {
    const { cardsHome, findingWaysHome, playAll, resultOf, solveSoon } = built;
    for (const { number, start, steps } of ofKind('home')) {
      const { ways } = resultOf(
        findingWaysHome({ position: start, home: cardsHome(start), most: steps.length }),
      );
      assert.ok(ways.length <= 3 && ways[0].length === steps.length, `puzzle ${number}`);
      assert.equal(solveSoon(playAll(start, steps.flat())).verdict, 'winnable', `puzzle ${number}`);
    }
  });

  it('is proved again: rotating at once loses, and the prepared rotation wins', () => {
    for (const { number, start, steps } of ofKind('rotation')) {
      const verdicts = [['R'], steps.flat()].map(
        (line) => built.solveSoon(built.playAll(start, line)).verdict,
      );
      assert.deepEqual(verdicts, ['lost', 'winnable'], `puzzle ${number}`);
    }
  });
});

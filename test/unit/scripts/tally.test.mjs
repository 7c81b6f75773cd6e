import assert from 'node:assert/strict';
import { join } from 'node:path';
import { runMocha, tallyOf } from '../../../scripts/lib/tally.mjs';
import { folderWith } from './folders.mjs';

function tallyFor(source, timeout) {
  const files = [join(folderWith({ 'a.test.cjs': source }), 'a.test.cjs')];
  return tallyOf((tally) => runMocha({ files, tally, timeout, stdio: 'ignore' }));
}

describe('counting test results', function () {
  this.timeout(60_000);
  const good = 'it("good", () => {});';

  for (const [what, source, expected] of [
    ['passes', good + good, [2, 0]],
    [
      'failed and skipped tests as failed',
      `${good} it("bad", () => { throw 1; }); it.skip("later");`,
      [1, 2],
    ],
    ['the tests behind a failed hook as failed', `before(() => { throw 1; }); ${good}${good}`, [0, 2]],
    ['a file that does not load as failed', 'it(', [0, 1]],
    ['a run that exits early as failed', `${good} it("exits", () => process.reallyExit(0));`, [0, 1]],
    ['a forgotten .only as failed', `${good} it.only("only", () => {});`, [0, 1]],
  ]) {
    it(`counts ${what}`, async () => {
      const { passed, failed } = await tallyFor(source);
      assert.deepEqual([passed, failed], expected);
    });
  }

  it('stops a run that hangs', async () => {
    const { failed, problem } = await tallyFor(
      'it("hangs", () => new Promise(() => {})).timeout(60000);',
      500,
    );
    assert.equal(failed, 1);
    assert.match(problem, /did not finish/);
  });
});

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { countTests, runMocha, summaryOf, tallyOf } from '../../../scripts/lib/tally.mjs';
import { Unavailable } from '../../../scripts/lib/unavailable.mjs';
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

describe('a part that is left out', () => {
  const unit = { name: 'unit', passed: 9, failed: 0 };
  const piece = { name: 'page', passed: 0, failed: 0, skipped: 2, leftOut: 'No browser.' };

  it('is one that lacks a program, and no other that throws', async () => {
    const failing = (error) => tallyOf(() => Promise.reject(error));
    assert.deepEqual(await failing(new Unavailable('None.')), { passed: 0, failed: 0, leftOut: 'None.' });
    assert.deepEqual(await failing(new Error('Broken.')), { passed: 0, failed: 1, problem: 'Broken.' });
  });

  it('has its tests counted and not run, even those that need an editor to load', async () => {
    const dir = folderWith({
      'a.cjs': 'before(() => { throw 1; }); for (const name of "abc") it(name, () => { throw 1; });',
      'b.cjs': 'require("vscode");\nit("a", () => {});\nit("b", () => {});',
    });
    assert.equal(await countTests({ files: [join(dir, 'a.cjs')] }), 3);
    assert.equal(await countTests({ files: [join(dir, 'b.cjs')] }), 2);
  });

  it('is named once with its reason, and counted as skipped in the last line', () => {
    assert.deepEqual(summaryOf([unit, piece, piece], {}), {
      lines: ['The page tests were left out. No browser.', '9 passed, 0 failed, 4 skipped'],
      isPass: true,
    });
    assert.deepEqual(summaryOf([unit], { CI: 'true' }), { lines: ['9 passed, 0 failed'], isPass: true });
  });

  it('is a failure in CI, and where nothing else ran', () => {
    for (const [results, env, last] of [
      [[unit, piece], { CI: 'true' }, '9 passed, 1 failed, 2 skipped'],
      [[piece], {}, '0 passed, 1 failed, 2 skipped'],
    ]) {
      const { lines, isPass } = summaryOf(results, env);
      assert.deepEqual([lines.at(-1), isPass], [last, false]);
    }
  });
});

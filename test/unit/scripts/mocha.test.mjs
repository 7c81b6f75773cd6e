import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runNode } from '../../../scripts/lib/processes.mjs';
import { root } from '../../../scripts/lib/project.mjs';
import { folderWith } from './folders.mjs';

const MOCHA = join(root, 'node_modules', 'mocha', 'bin', 'mocha.js');
const REPLAY = pathToFileURL(join(root, 'scripts', 'lib', 'replay.mjs'));
const GOOD = 'it("good", () => {});';
const BAD = 'it("bad", () => { throw new Error("Wrong."); });';
const BAD_HOOK = `describe("a", () => { ${GOOD} after(() => { throw new Error("Wrong."); }); });`;

/** Runs one file with the project's configuration. */
function mocha(source, ...flags) {
  const file = join(folderWith({ 'a.test.mjs': source }), 'a.test.mjs');
  const args = [MOCHA, '--no-color', ...flags, file];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  return { passes: status === 0, output: stdout + stderr };
}

describe('a run of mocha', function () {
  this.timeout(120_000);
  const IN_PARALLEL = ['--parallel', '--jobs=2'];

  it('passes when its tests do', () => assert.ok(mocha(GOOD, ...IN_PARALLEL).passes));

  for (const [what, source] of [
    ['a skipped test', `${GOOD} it.skip("later");`],
    ['a file with no test', ''],
    ['a file that does not load', 'it('],
    ['a test that ends its process', `${GOOD} it("exits", () => process.reallyExit(0));`],
    ['a forgotten .only', `${GOOD} it.only("only", () => {});`],
  ]) {
    it(`fails for ${what}`, () => assert.ok(!mocha(source, ...IN_PARALLEL).passes));
  }

  it('fails when a pattern finds no test', () => assert.ok(!mocha(GOOD, '--grep=none').passes));

  it('is stopped when it hangs', () =>
    assert.rejects(runNode(['-e', 'for (;;);'], { timeout: 500 }), /did not finish/));

  const replaying = (source) =>
    `import { replay } from "${REPLAY}"; replay(${mocha(source, '--reporter=json').output});`;

  it("counts the tests in another run's report, and fails with them", () => {
    const { passes, output } = mocha(replaying(GOOD + BAD));
    assert.match(output, /1 passing.*1 failing.*Wrong\./s);
    assert.ok(!passes);
  });

  it('fails for a hook that failed in that run, whatever the pattern', () => {
    const { passes, output } = mocha(replaying(BAD_HOOK), '--grep=^a good$');
    assert.match(output, /after all.*Wrong\./s);
    assert.ok(!passes);
  });
});

// npm test -- [unit|page|editor|browser|slow|old-editor|firefox] [FILE…] [--grep PATTERN].
// It prepares what the chosen files need, and hands them to mocha.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildCopy, buildIn, packageExtension } from './lib/build.mjs';
import { ownChromium } from './lib/chromium.mjs';
import { ownCodeServer } from './lib/find-code-server.mjs';
import { runNode } from './lib/processes.mjs';
import { installPackages, main, root } from './lib/project.mjs';
import { testFilesFor } from './lib/test-files.mjs';

/** Mocha cannot stop a test that is in an endless loop. */
const RUN_TIMEOUT_MS = 60 * 60_000;

/** Does once what mocha's processes would each do, and returns the variables that hand it down. */
async function prepare(tests) {
  const has = (...parts) => tests.some(({ part }) => parts.includes(part));
  // The tests that need a missing program fail by themselves, and the others still run.
  const report = (error) => console.error(error.message);
  const env = {};
  await installPackages();
  if (has('page', 'slow', 'browser')) await ownChromium().catch(report);
  if (has('browser')) await ownCodeServer().catch(report);
  if (has('unit')) await buildIn(root);
  if (has('page', 'slow', 'browser', 'editor')) env.CRESCENT_BUILD = await buildCopy();
  if (has('browser')) env.CRESCENT_VSIX = await packageExtension(env.CRESCENT_BUILD);
  return env;
}

await main(async () => {
  const options = { grep: { type: 'string', short: 'g' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const { grep } = values;
  const tests = testFilesFor(positionals, root);

  // The editor's tests load only inside an extension host, so mocha gets the one file that takes them there.
  const inEditor = tests.filter(({ part }) => part === 'editor').map(({ file }) => file);
  const launcher = join(root, 'test', 'editor', 'launch.mjs');
  const files = new Set(tests.map(({ file }) => (inEditor.includes(file) ? launcher : file)));
  const env = { ...(await prepare(tests)), CRESCENT_EDITOR_TESTS: JSON.stringify({ files: inEditor, grep }) };

  // In parallel, `--fail-zero` would fail every file in which the pattern finds no test.
  const flags = grep ? [`--grep=${grep}`] : ['--parallel', `--jobs=${Math.min(availableParallelism(), 2)}`];
  const mocha = join(root, 'node_modules', 'mocha', 'bin', 'mocha.js');
  await runNode([mocha, '--forbid-only', ...flags, ...files], {
    name: 'mocha',
    cwd: root,
    env: { ...process.env, ...env },
    timeout: RUN_TIMEOUT_MS,
  });
});

// npm test -- [unit|editor|browser] [FILE…] [--grep PATTERN]. The last line is always "N passed, N failed".
import { runInEditor } from '../test/editor/launch.mjs';
import { buildCopy, buildIn, packageExtension } from './lib/build.mjs';
import { findChromium } from './lib/chromium.mjs';
import { findCodeServer } from './lib/find-code-server.mjs';
import { installPackages, root } from './lib/project.mjs';
import { runMocha, tallyOf } from './lib/tally.mjs';
import { planTests } from './lib/test-plan.mjs';

const MINUTE = 60_000;

let built;
const privateBuild = () => (built ??= buildCopy());

const RUNNERS = {
  async unit(job) {
    await buildIn(root);
    await runMocha({ ...job, timeout: 15 * MINUTE });
  },
  async editor(job) {
    await runInEditor({ ...job, extensionDir: await privateBuild(), timeout: 10 * MINUTE });
  },
  async browser(job) {
    await findCodeServer();
    await findChromium();
    const env = { ...process.env, CRESCENT_VSIX: await packageExtension(await privateBuild()) };
    await runMocha({ ...job, env, each: 5 * MINUTE, timeout: 60 * MINUTE });
  },
};

const total = { passed: 0, failed: 0 };

async function runParts() {
  const { parts, grep } = planTests(process.argv.slice(2), root);
  await installPackages();
  for (const { name, files } of parts) {
    console.log(`\n== ${name} tests`);
    const { passed, failed, problem } = await tallyOf(async (tally) => {
      if (files.length === 0) throw new Error('There are no test files.');
      await RUNNERS[name]({ files, grep, tally });
    });
    if (problem) console.log(`The ${name} tests broke down. ${problem}`);
    total.passed += passed;
    total.failed += failed;
  }
  if (total.passed + total.failed === 0) throw new Error('No test was run.');
}

await runParts().catch((error) => {
  console.log(error.message);
  total.failed += 1;
});
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;

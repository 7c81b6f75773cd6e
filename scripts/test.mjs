// npm test -- [unit|page|editor|browser] [FILE…] [--grep PATTERN]. The last line is always "N passed, N failed".
import { availableParallelism } from 'node:os';
import { runInEditor } from '../test/editor/launch.mjs';
import { buildCopy, buildIn, packageExtension } from './lib/build.mjs';
import { findChromium } from './lib/chromium.mjs';
import { findCodeServer } from './lib/find-code-server.mjs';
import { TERMINAL, heldOutput } from './lib/output.mjs';
import { installPackages, root } from './lib/project.mjs';
import { runMocha, tallyOf } from './lib/tally.mjs';
import { lanesOf, planTests } from './lib/test-plan.mjs';

const MINUTE = 60_000;

let built;
const privateBuild = () => (built ??= buildCopy());

const RUNNERS = {
  async unit(job) {
    await buildIn(root);
    await runMocha({ ...job, timeout: 15 * MINUTE });
  },
  async page(job) {
    await findChromium();
    const env = { ...process.env, CRESCENT_BUILD: await privateBuild() };
    await runMocha({ ...job, env, each: 3 * MINUTE, timeout: 30 * MINUTE });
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
  'old-editor': (job) => runMocha({ ...job, each: 10 * MINUTE, timeout: 30 * MINUTE }),
  firefox: (job) => runMocha({ ...job, each: 10 * MINUTE, timeout: 30 * MINUTE }),
};

const total = { passed: 0, failed: 0 };

async function runPart({ name, files }, grep, output) {
  const startedAt = performance.now();
  output.print(`\n== ${name} tests`);
  const { passed, failed, problem } = await tallyOf(async (tally) => {
    if (files.length === 0) throw new Error('There are no test files.');
    await RUNNERS[name]({ files, grep, tally, output });
  });
  if (problem) output.print(`The ${name} tests broke down. ${problem}`);
  output.print(`The ${name} tests took ${Math.round((performance.now() - startedAt) / 1000)} s.`);
  total.passed += passed;
  total.failed += failed;
}

async function runParts() {
  const { parts, grep } = planTests(process.argv.slice(2), root);
  await installPackages();
  const lanes = lanesOf(parts, availableParallelism());
  const outputs = lanes.map((_, index) => (index === 0 ? TERMINAL : heldOutput()));
  const runLane = async (lane, index) => {
    for (const part of lane) await runPart(part, grep, outputs[index]);
  };
  const running = lanes.map(runLane);
  for (const [index, lane] of running.entries()) {
    await lane;
    outputs[index].release();
  }
  if (total.passed + total.failed === 0) throw new Error('No test was run.');
}

await runParts().catch((error) => {
  console.log(error.message);
  total.failed += 1;
});
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;

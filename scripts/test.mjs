// npm test -- [unit|page|editor|browser|slow|old-editor|firefox] [FILE…] [--grep PATTERN].
// The last line is always "N passed, N failed", with ", N skipped" if a part had to be left out.
import { availableParallelism } from 'node:os';
import { runInEditor } from '../test/editor/launch.mjs';
import { buildCopy, buildIn, packageExtension } from './lib/build.mjs';
import { ownChromium } from './lib/chromium.mjs';
import { ownCodeServer } from './lib/find-code-server.mjs';
import { TERMINAL, heldOutput } from './lib/output.mjs';
import { installPackages, root } from './lib/project.mjs';
import { countTests, runMocha, summaryOf, tallyOf } from './lib/tally.mjs';
import { jobsOf, planTests, runInLanes } from './lib/test-plan.mjs';

const MINUTE = 60_000;

let built, builtInPlace;
const privateBuild = () => (built ??= buildCopy());

const RUNNERS = {
  async unit(job) {
    await (builtInPlace ??= buildIn(root));
    await runMocha({ ...job, timeout: 15 * MINUTE });
  },
  async page(job) {
    await ownChromium();
    const env = { ...process.env, CRESCENT_BUILD: await privateBuild() };
    await runMocha({ ...job, env, each: 10 * MINUTE, timeout: 30 * MINUTE });
  },
  async editor(job) {
    await runInEditor({ ...job, extensionDir: await privateBuild(), timeout: 10 * MINUTE });
  },
  async browser(job) {
    await ownCodeServer();
    await ownChromium();
    const env = { ...process.env, CRESCENT_VSIX: await packageExtension(await privateBuild()) };
    await runMocha({ ...job, env, each: 5 * MINUTE, timeout: 60 * MINUTE });
  },
  slow: (job) => RUNNERS.page(job),
  'old-editor': (job) => runMocha({ ...job, each: 10 * MINUTE, timeout: 30 * MINUTE }),
  firefox: (job) => runMocha({ ...job, each: 10 * MINUTE, timeout: 30 * MINUTE }),
};

async function runJob({ name, files, piece }, grep, output) {
  const startedAt = performance.now();
  const title = `${name} tests${piece ? ` (${piece})` : ''}`;
  output.print(`\n== ${title}`);
  const result = await tallyOf(async (tally) => {
    if (files.length === 0) throw new Error('There are no test files.');
    await RUNNERS[name]({ files, grep, tally, output });
  });
  if (result.problem) output.print(`The ${title} broke down. ${result.problem}`);
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  output.print(result.leftOut ? 'Left out.' : `The ${title} took ${seconds} s.`);
  output.release();
  return { name, ...result, skipped: result.leftOut ? await countTests({ files, grep }) : 0 };
}

async function runAll() {
  const { parts, grep } = planTests(process.argv.slice(2), root);
  await installPackages();
  const lanes = Math.min(availableParallelism(), 2);
  const jobs = jobsOf(parts, lanes);
  const sideBySide = lanes > 1 && jobs.length > 1;
  if (sideBySide) console.log(`Running ${jobs.length} jobs, two at a time. Each reports when it ends.`);
  return runInLanes(jobs, lanes, (job) => runJob(job, grep, sideBySide ? heldOutput() : TERMINAL));
}

const results = await runAll().catch((error) => {
  console.log(error.message);
  return [{ name: 'the set-up', failed: 1 }];
});
const { lines, isPass } = summaryOf(results, process.env);
console.log(`\n${lines.join('\n')}`);
process.exitCode = isPass ? 0 : 1;

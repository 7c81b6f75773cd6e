import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from './cleanup.mjs';
import { runNode } from './processes.mjs';
import { root } from './project.mjs';
import { Unavailable } from './unavailable.mjs';

/**
 * Runs `part(file)`, which leaves its counts in that file. A part that throws or leaves none has failed,
 * unless it lacks a program: then `leftOut` says why.
 */
export async function tallyOf(part) {
  const file = join(tempDir('tally').path, 'tally.json');
  let error;
  await part(file).catch((thrown) => (error = thrown));
  if (error instanceof Unavailable) return { passed: 0, failed: 0, leftOut: error.message };
  const problem = error?.message;
  if (!existsSync(file))
    return { passed: 0, failed: 1, problem: problem ?? 'The tests ended without a result.' };
  const { passed, failed } = JSON.parse(readFileSync(file, 'utf8'));
  return problem && failed === 0 ? { passed, failed: 1, problem } : { passed, failed };
}

/** Runs mocha in a process of its own. `each` limits a test and `timeout` the whole run, in milliseconds. */
export function runMocha({ files, grep, tally, each, output, dryRun, ...options }) {
  const args = [
    join(root, 'node_modules', 'mocha', 'bin', 'mocha.js'),
    `--reporter=${join(root, 'scripts', 'lib', 'tally-reporter.cjs')}`,
    `--reporter-option=tally=${tally}`,
    '--forbid-only',
    '--exit',
    ...(dryRun ? ['--dry-run'] : []),
    ...(each ? [`--timeout=${each}`] : []),
    ...(grep ? [`--grep=${grep}`] : []),
  ];
  return runNode([...args, ...files], { cwd: root, ...(output && { stdio: output.stdio }), ...options });
}

/** How many tests these files hold. Those that load only inside an editor are counted in their text. */
export async function countTests({ files, grep }) {
  const dryRun = await tallyOf((tally) => runMocha({ files, grep, tally, dryRun: true, stdio: 'ignore' }));
  if (dryRun.failed === 0) return dryRun.passed;
  return files.flatMap((file) => readFileSync(file, 'utf8').match(/^\s*it\(/gm) ?? []).length;
}

/** The last lines of a run, and whether it passed. In CI a part that was left out is a failure. */
export function summaryOf(results, env) {
  const sum = (key) => results.reduce((total, result) => total + (result[key] ?? 0), 0);
  const leftOut = results.filter((result) => result.leftOut);
  const reasons = new Map(leftOut.map(({ name, leftOut }) => [name, leftOut]));
  const lines = [...reasons].map(([name, reason]) => `The ${name} tests were left out. ${reason}`);
  const broken = new Set(results.filter(({ failed }) => failed > 0).map(({ name }) => name));
  if (broken.size > 0) lines.push(`There are failures above, in: ${[...broken].join(', ')}.`);
  let failed = sum('failed');
  if (reasons.size > 0 && env.CI === 'true') {
    lines.push('Under CI=true each part that is left out is a failure.');
    failed += reasons.size;
  }
  if (sum('passed') + failed === 0) {
    lines.push('No test was run.');
    failed = 1;
  }
  const skipped = reasons.size > 0 ? `, ${sum('skipped')} skipped` : '';
  return { lines: [...lines, `${sum('passed')} passed, ${failed} failed${skipped}`], isPass: failed === 0 };
}

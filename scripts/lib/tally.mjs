import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from './cleanup.mjs';
import { runNode } from './processes.mjs';
import { root } from './project.mjs';

/** Runs `part(file)`, which leaves its counts in that file. A part that throws or leaves none has failed. */
export async function tallyOf(part) {
  const file = join(tempDir('tally').path, 'tally.json');
  let problem;
  await part(file).catch((error) => (problem = error.message));
  if (!existsSync(file))
    return { passed: 0, failed: 1, problem: problem ?? 'The tests ended without a result.' };
  const { passed, failed } = JSON.parse(readFileSync(file, 'utf8'));
  return problem && failed === 0 ? { passed, failed: 1, problem } : { passed, failed };
}

/** Runs mocha in a process of its own. `each` limits a test and `timeout` the whole run, in milliseconds. */
export function runMocha({ files, grep, tally, each, output, ...options }) {
  const args = [
    join(root, 'node_modules', 'mocha', 'bin', 'mocha.js'),
    `--reporter=${join(root, 'scripts', 'lib', 'tally-reporter.cjs')}`,
    `--reporter-option=tally=${tally}`,
    '--forbid-only',
    '--exit',
    ...(each ? [`--timeout=${each}`] : []),
    ...(grep ? [`--grep=${grep}`] : []),
  ];
  return runNode([...args, ...files], { cwd: root, ...(output && { stdio: output.stdio }), ...options });
}

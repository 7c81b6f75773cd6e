import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './processes.mjs';

export const root = resolve(fileURLToPath(import.meta.url), '../../..');

/** Editors and the profile of `npm start` live outside the checkout, so that clones share them. */
export const cacheDir = (env = process.env) =>
  join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'crescent-solitaire');

/** npm writes `node_modules/.package-lock.json` last, so an interrupted install counts as none. */
export function needsInstall(dir) {
  const installed = join(dir, 'node_modules', '.package-lock.json');
  if (!existsSync(installed)) return true;
  return statSync(installed).mtimeMs < statSync(join(dir, 'package-lock.json')).mtimeMs;
}

/** Until this has run, a script may import no package. */
export async function installPackages() {
  if (!needsInstall(root)) return;
  console.log('Installing the npm packages…');
  // On Windows npm is a batch file, which only a shell can run.
  await run('npm ci --include=dev --no-audit --no-fund', [], { cwd: root, shell: true });
}

/** Runs a script's body; a failure ends in its message, not in a stack trace. */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

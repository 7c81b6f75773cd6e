import { existsSync, mkdirSync, mkdtempSync, renameSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { atExit, remove } from './cleanup.mjs';
import { onPath, run } from './processes.mjs';
import { cacheDir } from './project.mjs';

const isWhole = (prefix, files) => files.every((file) => existsSync(join(prefix, file)));

/** An environment cannot be moved, so it is made under a new name and linked into place once it is whole. */
async function install(conda, prefix, { name, packages, files }, env, runConda) {
  console.log(`Installing ${name} from conda-forge into ${prefix}…`);
  mkdirSync(dirname(prefix), { recursive: true });
  const attempt = mkdtempSync(`${prefix}-`);
  let keep = false;
  const tidy = atExit(() => keep || remove(attempt));
  try {
    const target = join(attempt, 'env');
    const channel = ['--override-channels', '-c', 'conda-forge'];
    await runConda(conda, ['create', '--yes', '--quiet', '-p', target, ...channel, ...packages], { env });
    if (!isWhole(target, files)) throw new Error(`${basename(conda)} did not install ${name}.`);
    if (isWhole(prefix, files)) return; // Another run was quicker.
    symlinkSync(target, join(attempt, 'link'), 'junction');
    remove(prefix);
    renameSync(join(attempt, 'link'), prefix);
    keep = true;
  } finally {
    tidy();
  }
}

/** The folder `name` in the cache, which holds `files`. If need be, `packages` are installed there. */
export async function condaEnvironment(
  wanted,
  env = process.env,
  { platform = process.platform, runConda = run } = {},
) {
  const {
    name,
    files,
    advice = `${name} needs micromamba, mamba or conda (on Windows, inside WSL).`,
  } = wanted;
  const prefix = join(cacheDir(env), name);
  if (isWhole(prefix, files)) return prefix;
  const [conda] = onPath(['micromamba', 'mamba', 'conda'], env);
  // conda-forge has no code-server for Windows.
  if (!conda || platform === 'win32') throw new Error(advice);
  await install(conda, prefix, wanted, env, runConda).catch((error) => {
    throw new Error(`${name} could not be installed. ${error.message}`);
  });
  return prefix;
}

import { existsSync, mkdirSync, mkdtempSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { atExit, remove } from './cleanup.mjs';
import { onPath, run } from './processes.mjs';
import { cacheDir } from './project.mjs';

/**
 * The conda environment `name` in the cache, which holds `file`. `spec` is installed from conda-forge if need be.
 * An environment cannot be moved, so it is made under a new name and linked into place once it is whole.
 */
export async function condaEnvironment({ name, spec, file }, env = process.env) {
  const prefix = join(cacheDir(env), name);
  const isWhole = (dir) => existsSync(join(dir, file));
  if (isWhole(prefix)) return prefix;
  const [conda] = onPath(['micromamba', 'mamba', 'conda'], env);
  if (!conda || process.platform === 'win32')
    throw new Error(`Fetching ${spec} needs micromamba, mamba or conda (on Windows, inside WSL).`);
  console.log(`Installing ${spec} from conda-forge into ${prefix}…`);
  mkdirSync(cacheDir(env), { recursive: true });
  const attempt = mkdtempSync(`${prefix}-`);
  let keep = false;
  const tidy = atExit(() => keep || remove(attempt));
  try {
    const target = join(attempt, 'env');
    const channel = ['--override-channels', '-c', 'conda-forge'];
    await run(conda, ['create', '--yes', '--quiet', '-p', target, ...channel, spec], { env });
    if (!isWhole(target)) throw new Error(`${spec} was installed without ${file}.`);
    if (isWhole(prefix)) return prefix; // Another run was quicker.
    symlinkSync(target, join(attempt, 'link'));
    remove(prefix);
    renameSync(join(attempt, 'link'), prefix);
    keep = true;
    return prefix;
  } finally {
    tidy();
  }
}

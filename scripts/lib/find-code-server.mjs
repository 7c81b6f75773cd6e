import { existsSync, mkdirSync, mkdtempSync, renameSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { atExit, remove } from './cleanup.mjs';
import { onPath, programFromEnv, run } from './processes.mjs';
import { cacheDir } from './project.mjs';
import { Unavailable } from './unavailable.mjs';

const ADVICE =
  'code-server was not found. Install it, or install micromamba, mamba or conda, which can fetch it ' +
  '(on Windows, inside WSL). CRESCENT_CODE_SERVER can name its program or its conda environment.';

/** conda-forge's wrapper takes whichever Node is on PATH and splits arguments at spaces, so we go round it. */
function inEnvironment(prefix) {
  const command = [join(prefix, 'bin', 'node'), join(prefix, 'share/code-server/out/node/entry.js')];
  return command.every((file) => existsSync(file)) ? command : undefined;
}

const commandFor = (program) => program && (inEnvironment(dirname(dirname(program))) ?? [program]);

/** An environment cannot be moved, so it is made under a new name and linked into place once it is whole. */
async function install(conda, prefix, env, runConda) {
  console.log(`Installing code-server from conda-forge into ${prefix}…`);
  mkdirSync(dirname(prefix), { recursive: true });
  const attempt = mkdtempSync(`${prefix}-`);
  let keep = false;
  const tidy = atExit(() => keep || remove(attempt));
  try {
    const target = join(attempt, 'env');
    const channel = ['--override-channels', '-c', 'conda-forge'];
    await runConda(conda, ['create', '--yes', '--quiet', '-p', target, ...channel, 'code-server'], { env });
    if (!inEnvironment(target)) throw new Error(`${basename(conda)} did not install code-server.`);
    if (inEnvironment(prefix)) return; // Another run was quicker.
    symlinkSync(target, join(attempt, 'link'), 'junction');
    remove(prefix);
    renameSync(join(attempt, 'link'), prefix);
    keep = true;
  } finally {
    tidy();
  }
}

/** The program and first arguments that run code-server, which is installed if need be. */
export async function findCodeServer(
  env = process.env,
  { platform = process.platform, runConda = run } = {},
) {
  const chosen = env.CRESCENT_CODE_SERVER;
  if (chosen) return inEnvironment(chosen) ?? commandFor(programFromEnv('CRESCENT_CODE_SERVER', env));
  const prefix = join(cacheDir(env), 'code-server');
  const found = inEnvironment(prefix) ?? commandFor(onPath(['code-server'], env)[0]);
  if (found) return found;
  const [conda] = onPath(['micromamba', 'mamba', 'conda'], env);
  // conda-forge has no build for Windows.
  if (!conda || platform === 'win32') throw new Unavailable(ADVICE);
  await install(conda, prefix, env, runConda).catch((error) => {
    throw new Unavailable(`code-server could not be installed. ${error.message}`);
  });
  return inEnvironment(prefix);
}

let chosen;
/** Parts of the tests that run side by side share one search, and so one install. */
export const ownCodeServer = () => (chosen ??= findCodeServer());

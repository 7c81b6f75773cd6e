import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { condaEnvironment } from './conda.mjs';
import { onPath, programFromEnv } from './processes.mjs';
import { cacheDir } from './project.mjs';

export const CODE_SERVER_FILES = ['bin/node', 'share/code-server/out/node/entry.js'];

const ADVICE =
  'code-server was not found. Install it, or install micromamba, mamba or conda, which can fetch it ' +
  '(on Windows, inside WSL). CRESCENT_CODE_SERVER can name its program or its conda environment.';

/** conda-forge's wrapper takes whichever Node is on PATH and splits arguments at spaces, so we go round it. */
function inEnvironment(prefix) {
  const command = CODE_SERVER_FILES.map((file) => join(prefix, file));
  return command.every((file) => existsSync(file)) ? command : undefined;
}

const commandFor = (program) => program && (inEnvironment(dirname(dirname(program))) ?? [program]);

/** The program and first arguments that run code-server, which is installed if need be. */
export async function findCodeServer(env = process.env, system = {}) {
  const chosen = env.CRESCENT_CODE_SERVER;
  if (chosen) return inEnvironment(chosen) ?? commandFor(programFromEnv('CRESCENT_CODE_SERVER', env));
  const prefix = join(cacheDir(env), 'code-server');
  const found = inEnvironment(prefix) ?? commandFor(onPath(['code-server'], env)[0]);
  if (found) return found;
  const wanted = { name: 'code-server', packages: ['code-server'], files: CODE_SERVER_FILES, advice: ADVICE };
  return inEnvironment(await condaEnvironment(wanted, env, system));
}

let chosen;
/** A process searches once, and so installs at most once. */
export const ownCodeServer = () => (chosen ??= findCodeServer());

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownCodeServer } from './find-code-server.mjs';
import { launch, run } from './processes.mjs';
import { editorEnv } from './profile.mjs';
import { until } from './wait.mjs';

async function invocation(profile, args, env) {
  const [command, ...first] = await ownCodeServer();
  // An empty configuration of our own keeps the user's from being read or created.
  const config = join(profile.dir, 'config.yaml');
  writeFileSync(config, '{}\n');
  const ownEnv = { EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: profile.dir, ...env };
  return [
    command,
    [...first, `--config=${config}`, ...profile.args, '--disable-telemetry', ...args],
    { env: { ...editorEnv(), ...ownEnv }, stdio: ['ignore', 'pipe', 'pipe'], signal: 'SIGKILL' },
  ];
}

export async function installExtensions(profile, vsixFiles) {
  const args = vsixFiles.map((file) => `--install-extension=${file}`);
  await run(...(await invocation(profile, ['--force', ...args])));
}

/** Serves `profile` on loopback. Port 0 is any free one. With no `password`, anyone on this machine can get in. */
export async function startCodeServer(profile, { port = 0, password, workspaceTrust = false } = {}) {
  const args = [
    `--bind-addr=127.0.0.1:${port}`,
    `--auth=${password ? 'password' : 'none'}`,
    '--disable-update-check',
    '--disable-proxy',
    ...(workspaceTrust ? [] : ['--disable-workspace-trust']),
  ];
  const { child, ended, stop } = launch(...(await invocation(profile, args, { PASSWORD: password })));
  let log = '';
  let over = false;
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
  const finished = ended.catch((error) => (log += error.message)).then(() => (over = true));
  const kill = () => (stop(), finished);
  const address = () => {
    if (over) throw new Error(`code-server did not start.\n${log}`);
    return /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(log)?.[1];
  };
  try {
    const url = await until('code-server to listen', address, { timeout: 120_000 });
    return { url, port: Number(new URL(url).port), finished, kill, log: () => log };
  } catch (error) {
    await kill();
    throw error;
  }
}

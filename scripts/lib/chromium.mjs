import { join } from 'node:path';
import { isProgram, isRoot, onPath, programFromEnv, run } from './processes.mjs';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];

function usualPlaces(env) {
  const mac = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((dir) => [
      join(dir, 'Google/Chrome/Application/chrome.exe'),
      join(dir, 'Microsoft/Edge/Application/msedge.exe'),
    ]);
  return [...mac, ...windows].filter(isProgram);
}

let installing;

async function install(apt, env) {
  console.log('Installing Chromium…');
  const options = { env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  const packages = ['chromium', 'fonts-noto-core', 'fonts-dejavu-core'];
  await run(apt, ['update', '-qq'], options);
  await run(apt, ['install', '-qq', '--no-install-recommends', ...packages], options);
}

/** The path of Chromium, Chrome or Edge. As root on Debian, it installs Chromium if need be. */
export async function findChromium(env = process.env) {
  const find = () =>
    programFromEnv('CRESCENT_CHROMIUM', env) ?? [...onPath(NAMES, env), ...usualPlaces(env)][0];
  const [apt] = onPath(['apt-get'], env);
  // Parts of the tests that run side by side may both ask.
  if (!find() && apt && isRoot()) await (installing ??= install(apt, env));
  const found = find();
  if (found) return found;
  throw new Error(
    'No browser was found. Install Chromium, Chrome or Edge, or set CRESCENT_CHROMIUM to its program.',
  );
}

/** A headless browser that can reach loopback and nothing else. */
export async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: await findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

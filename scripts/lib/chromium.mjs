import { homedir } from 'node:os';
import { join } from 'node:path';
import { installByApt } from './apt.mjs';
import { isProgram, onPath, programFromEnv, runNode } from './processes.mjs';
import { root } from './project.mjs';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
];

function usualPlaces(env, dirsOfApps) {
  const mac = ['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap((name) =>
    dirsOfApps.map((dir) => join(dir, `${name}.app/Contents/MacOS/${name}`)),
  );
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((dir) => [
      join(dir, 'Google/Chrome/Application/chrome.exe'),
      join(dir, 'Microsoft/Edge/Application/msedge.exe'),
    ]);
  return [...mac, ...windows];
}

/** Debian's Chromium without its windows. The page tests take a quarter less time in it. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const installFromDebian = (env) =>
  installByApt(['chromium', HEADLESS_SHELL, 'fonts-noto-core', 'fonts-dejavu-core'], env);

async function installByPlaywright(env) {
  console.log("Downloading Chromium into Playwright's cache…");
  const cli = join(root, 'node_modules', 'playwright-core', 'cli.js');
  await runNode([cli, 'install', '--no-shell', 'chromium'], { env });
}

const THIS_MACHINE = {
  dirsOfApps: ['/Applications', join(homedir(), 'Applications')],
  playwrightPath: async () => (await import('playwright-core')).chromium.executablePath(),
  installers: [installFromDebian, installByPlaywright],
};

/** The path of Chromium, Chrome or Edge. Where there is none, each installer is tried in turn. */
export async function findChromium(env, { dirsOfApps, playwrightPath, installers, headless }) {
  const names = headless ? [HEADLESS_SHELL, ...NAMES] : NAMES;
  const find = async () =>
    programFromEnv('CRESCENT_CHROMIUM', env) ??
    [...onPath(names, env), ...usualPlaces(env, dirsOfApps), await playwrightPath()].find(isProgram);
  const problems = [];
  for (const install of installers) {
    if (await find()) break;
    await install(env).catch((error) => problems.push(error.message));
  }
  const found = await find();
  if (found) return found;
  const advice =
    'No browser was found. Install Chromium, Chrome or Edge, or set CRESCENT_CHROMIUM to its program.';
  throw new Error([advice, ...problems].join('\n'));
}

const chosen = new Map();
/** A process searches once for each kind, and so does not install twice. */
export function ownChromium(headless = true) {
  if (!chosen.has(headless)) chosen.set(headless, findChromium(process.env, { ...THIS_MACHINE, headless }));
  return chosen.get(headless);
}

/** A browser that can reach loopback and nothing else. It is headless unless Playwright's `options` say otherwise. */
export async function launchChromium({ args = [], ...options } = {}) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: await ownChromium(options.headless),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...args,
    ],
    ...options,
  });
}

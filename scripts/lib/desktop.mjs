import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { isProgram, isRoot, onPath, programFromEnv } from './processes.mjs';
import { cacheDir } from './project.mjs';

export const hasDisplay = (env = process.env, platform = process.platform) =>
  platform === 'linux' ? Boolean(env.DISPLAY || env.WAYLAND_DISPLAY) : !env.SSH_CONNECTION;

const EDITIONS = [
  { command: 'code', mac: 'Visual Studio Code.app', windows: 'Microsoft VS Code', exe: 'Code.exe' },
  {
    command: 'code-insiders',
    mac: 'Visual Studio Code - Insiders.app',
    windows: 'Microsoft VS Code Insiders',
    exe: 'Code - Insiders.exe',
  },
  { command: 'codium', mac: 'VSCodium.app', windows: 'VSCodium', exe: 'VSCodium.exe' },
];

/** The program of a macOS bundle. It is `Electron` up to VS Code 1.109, and then the product's short name. */
function inMacApp(app) {
  const plist = join(app, 'Contents', 'Info.plist');
  const text = existsSync(plist) ? readFileSync(plist, 'utf8') : '';
  const declared = /<key>CFBundleExecutable<\/key>\s*<string>([^<]+)</.exec(text)?.[1];
  return [declared, 'Code', 'Code - Insiders', 'Electron']
    .filter(Boolean)
    .map((name) => join(app, 'Contents', 'MacOS', name))
    .find(isProgram);
}

/**
 * The application that a `code` command belongs to. The `code` of a remote terminal, of WSL and of code-server
 * has none beside it.
 */
export function applicationOf(command) {
  const script = realpathSync(command);
  const home = dirname(dirname(script));
  const names = script.endsWith('.cmd') ? EDITIONS.map(({ exe }) => exe) : [basename(script)];
  return names.map((name) => join(home, name)).find(isProgram) ?? inMacApp(join(home, '..', '..', '..'));
}

/** The installed editor, stable before Insiders. `top` and `home` stand for `/` and `~`. */
export function installedEditor(env, { top = '/', home = homedir(), platform = process.platform } = {}) {
  // WSL shares Windows' PATH, but the Windows editor cannot use a profile or an extension on the Linux side.
  const onWindows = platform === 'win32' ? env : {};
  const dirs = (onWindows.PATH ?? '').split(delimiter).filter(Boolean);
  const programDirs = [
    onWindows.LOCALAPPDATA && join(onWindows.LOCALAPPDATA, 'Programs'),
    onWindows.PROGRAMFILES,
  ];
  return EDITIONS.flatMap(({ command, mac, windows, exe }) => {
    const batchFiles = dirs.map((dir) => join(dir, `${command}.cmd`)).filter((file) => existsSync(file));
    return [
      ...[...onPath([command], env), ...batchFiles].map(applicationOf),
      ...programDirs.map((dir) => dir && join(dir, windows, exe)),
      ...[top, home].map((dir) => inMacApp(join(dir, 'Applications', mac))),
      ...[top, join(top, 'snap', command, 'current')].map((dir) => join(dir, 'usr/share', command, command)),
    ];
  }).find((path) => path && isProgram(path));
}

async function byTestElectron(cachePath) {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return downloadAndUnzipVSCode({ cachePath, timeout: 5000 });
}

export async function downloadedEditor(env, download = byTestElectron) {
  const cachePath = join(cacheDir(env), 'vscode');
  mkdirSync(cachePath, { recursive: true });
  try {
    const named = await download(cachePath);
    // On macOS test-electron 2 names `Electron` without looking. 3.1 looks, but needs Node 22.
    const program = isProgram(named) ? named : inMacApp(join(named, '..', '..', '..'));
    if (!program) throw new Error(`${named} is missing`);
    return program;
  } catch (error) {
    console.log(`VS Code could not be downloaded (${error.message || error.code}).`);
    return undefined;
  }
}

/** Desktop VS Code as `{ program, args }`, or nothing where it cannot be had or shown, or is not wanted. */
export async function findDesktop(env = process.env) {
  const chosen = programFromEnv('CRESCENT_VSCODE', env);
  if (!chosen && (env.CRESCENT_CODE_SERVER || !hasDisplay(env))) return undefined;
  const own = chosen ? (applicationOf(chosen) ?? chosen) : installedEditor(env);
  const program = own ?? (await downloadedEditor(env));
  // Electron's sandbox refuses root, and on Linux needs a helper that only an installer can set up.
  const unsandboxed = isRoot() || (process.platform === 'linux' && (!own || own.startsWith('/snap/')));
  return program && { program, args: unsandboxed ? ['--no-sandbox'] : [] };
}

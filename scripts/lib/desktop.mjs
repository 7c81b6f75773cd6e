import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isProgram, isRoot, onPath, programFromEnv } from './processes.mjs';
import { cacheDir } from './project.mjs';

export const hasDisplay = (env = process.env, platform = process.platform) =>
  platform === 'linux' ? Boolean(env.DISPLAY || env.WAYLAND_DISPLAY) : !env.SSH_CONNECTION;

const inMacApp = (app) => ['Code', 'Electron'].map((name) => join(app, 'Contents', 'MacOS', name));

/**
 * The application that a `code` command belongs to. The `code` of a remote terminal, of WSL and of code-server
 * has none beside it.
 */
export function applicationOf(command) {
  const script = realpathSync(command);
  const home = dirname(dirname(script));
  const candidates = [join(home, basename(script)), ...inMacApp(join(home, '..', '..', '..'))];
  return candidates.find(isProgram);
}

function installed(env) {
  const onWindows = [
    ...(env.PATH ?? '')
      .split(';')
      .filter((dir) => existsSync(join(dir, 'code.cmd')))
      .map(dirname),
    ...[env.LOCALAPPDATA && join(env.LOCALAPPDATA, 'Programs'), env.PROGRAMFILES]
      .filter(Boolean)
      .map((dir) => join(dir, 'Microsoft VS Code')),
  ];
  return [
    ...onPath(['code', 'code-insiders', 'codium'], env).map(applicationOf).filter(Boolean),
    ...onWindows.map((dir) => join(dir, 'Code.exe')),
    ...['/', homedir()].flatMap((dir) => inMacApp(join(dir, 'Applications', 'Visual Studio Code.app'))),
    '/usr/share/code/code',
    '/snap/code/current/usr/share/code/code',
  ].find(isProgram);
}

async function downloaded(env) {
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  const cachePath = join(cacheDir(env), 'vscode');
  mkdirSync(cachePath, { recursive: true });
  try {
    return await downloadAndUnzipVSCode({ cachePath, timeout: 5000 });
  } catch (error) {
    console.log(`VS Code could not be downloaded (${error.message || error.code}).`);
    return undefined;
  }
}

/** Desktop VS Code as `{ program, args }`, or nothing where it cannot be had or shown, or is not wanted. */
export async function findDesktop(env = process.env) {
  const chosen = programFromEnv('CRESCENT_VSCODE', env);
  if (!chosen && (env.CRESCENT_CODE_SERVER || !hasDisplay(env))) return undefined;
  const own = chosen ? (applicationOf(chosen) ?? chosen) : installed(env);
  const program = own ?? (await downloaded(env));
  // Electron's sandbox refuses root, and on Linux needs a helper that only an installer can set up.
  const unsandboxed = isRoot() || (process.platform === 'linux' && (!own || own.startsWith('/snap/')));
  return program && { program, args: unsandboxed ? ['--no-sandbox'] : [] };
}

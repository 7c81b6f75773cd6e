import { spawn, spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { atExit } from './cleanup.mjs';

const windows = process.platform === 'win32';

export const isRoot = () => process.getuid?.() === 0;

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Every program on PATH with one of these names, in the order of the names. */
export function onPath(names, env = process.env) {
  const dirs = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => dirs.map((dir) => join(dir, windows ? `${name}.exe` : name)))
    .filter(isProgram);
}

/** The path in the variable `name`, if it is set. A wrong one is an error, not a reason to look elsewhere. */
export function programFromEnv(name, env = process.env) {
  const path = env[name];
  if (path && !isProgram(path)) throw new Error(`${name} is set to ${path}, which is not a program.`);
  return path || undefined;
}

function signalTree(pid, signal) {
  if (pid === undefined) return;
  if (windows) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  try {
    process.kill(-pid, signal);
  } catch (error) {
    // The group has ended already; macOS says EPERM when only zombies remain.
    if (error.code !== 'ESRCH' && error.code !== 'EPERM') throw error;
  }
}

/**
 * Starts a program in a process group of its own, which gets `signal` on `stop()`, when the program ends
 * and when this process does. `ended` gives the exit status, or the name of the signal that ended it.
 */
export function launch(command, args, { signal = 'SIGTERM', ...options } = {}) {
  const child = spawn(command, args, {
    stdio: ['ignore', 'inherit', 'inherit'],
    detached: !windows,
    ...options,
  });
  const stop = atExit(() => {
    if (!windows || child.exitCode === null) signalTree(child.pid, signal);
  });
  const ended = new Promise((resolve, reject) => {
    child.once('error', (error) => reject(new Error(`Could not run ${command}: ${error.message}`)));
    child.once('exit', (status, killedBy) => resolve(status ?? killedBy));
  }).finally(stop);
  return { child, ended, stop };
}

const GRACE_MS = 5000;

/** Runs a program to its end, and throws unless it succeeds within `timeout` milliseconds. */
export async function run(command, args, { timeout, name = [command, ...args].join(' '), ...options } = {}) {
  const { child, ended, stop } = launch(command, args, options);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  let late = false;
  let timer;
  const giveUp = () => {
    late = true;
    stop();
    // A process in an endless loop never gets to its signal handler.
    timer = setTimeout(() => signalTree(child.pid, 'SIGKILL'), GRACE_MS);
  };
  if (timeout) timer = setTimeout(giveUp, timeout);
  const status = await ended.finally(() => clearTimeout(timer));
  if (status === 0 && !late) return;
  const outcome = late ? `did not finish in ${timeout / 1000} s` : `failed (${status})`;
  throw new Error(`${name} ${outcome}.\n${output}`.trim());
}

export const runNode = (args, options) => run(process.execPath, args, options);

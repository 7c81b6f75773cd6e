import { mkdir, open, readdir, readFile, rename, unlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Files } from '../host/files';

/** Windows refuses to rename a file while a virus scanner has it open. */
const LOCKED = ['EBUSY', 'EPERM', 'EACCES'];
/** VS Code waits as long for its own files. */
const LOCKED_MS = 60_000;
const LONGEST_PAUSE_MS = 100;
/** Some file systems have no flush. */
const CANNOT_FLUSH = ['EINVAL', 'ENOTSUP', 'ENOSYS'];

const isWindows = (): boolean => process.platform === 'win32';
const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

async function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Makes the file's folder only if it turns out to be missing, which keeps a step out of every save. */
async function inFolder(file: string, create: () => Promise<void>): Promise<void> {
  try {
    await create();
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    await mkdir(dirname(file), { recursive: true });
    await create();
  }
}

async function renameOnceFree(from: string, to: string): Promise<void> {
  for (let tries = 1, waitedMs = 0; ; tries++) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!isWindows() || !LOCKED.includes(codeOf(error)) || waitedMs >= LOCKED_MS) throw error;
      const ms = Math.min(LONGEST_PAUSE_MS, 10 * tries);
      await pause(ms);
      waitedMs += ms;
    }
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  try {
    await handle.sync();
  } catch (error) {
    if (!CANNOT_FLUSH.includes(codeOf(error))) throw error;
  } finally {
    await handle.close();
  }
}

/** The folder holds the file's name, so it is flushed too. Windows flushes only a file that is open for writing. */
async function flush(file: string): Promise<void> {
  await sync(file, 'r+');
  if (!isWindows()) await sync(dirname(file), 'r');
}

/** The files in a local folder. Unlike `workspace.fs`, this needs no trip to the window, and outlasts it. */
export function filesInFolder(root: string): Files {
  const at = (path: string): string => join(root, path);
  return {
    async list(folder) {
      const entries = (await unlessMissing(readdir(at(folder), { withFileTypes: true }))) ?? [];
      return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
    },
    read: (path) => unlessMissing(readFile(at(path), 'utf8')),
    write: (path, text) => inFolder(at(path), () => writeFile(at(path), text)),
    rename: (from, to) => inFolder(at(to), () => renameOnceFree(at(from), at(to))),
    delete: (path) => unlessMissing(unlink(at(path))),
    flush: (path) => flush(at(path)),
  };
}

import { mkdir, readdir, readFile, rename, unlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Files } from '../host/files';

/** Windows refuses to rename a file while a virus scanner has it open. */
const LOCKED = ['EBUSY', 'EPERM', 'EACCES'];
const LOCKED_PAUSES_MS = [10, 40, 150, 400];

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
  for (const ms of LOCKED_PAUSES_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!LOCKED.includes(codeOf(error))) throw error;
      await pause(ms);
    }
  }
  await rename(from, to);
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
  };
}

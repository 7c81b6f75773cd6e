import { existsSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname } from 'node:path';

export const FileType = { Unknown: 0, File: 1, Directory: 2, SymbolicLink: 64 };

const CODES = {
  ENOENT: 'FileNotFound',
  EEXIST: 'FileExists',
  EISDIR: 'FileIsADirectory',
  ENOTDIR: 'FileNotADirectory',
  EACCES: 'NoPermissions',
  EPERM: 'NoPermissions',
};

export class FileSystemError extends Error {
  constructor(message, code = 'Unknown') {
    super(message);
    this.code = code;
  }
}

const typeOf = (entry) => (entry.isDirectory() ? FileType.Directory : FileType.File);
const makeFolder = (path) => fs.mkdir(path, { recursive: true });

const OPERATIONS = {
  async stat({ fsPath }) {
    const stats = await fs.stat(fsPath);
    return { type: typeOf(stats), size: stats.size, ctime: stats.birthtimeMs, mtime: stats.mtimeMs };
  },
  async readDirectory({ fsPath }) {
    return (await fs.readdir(fsPath, { withFileTypes: true })).map((entry) => [entry.name, typeOf(entry)]);
  },
  createDirectory: ({ fsPath }) => makeFolder(fsPath),
  readFile: ({ fsPath }) => fs.readFile(fsPath),
  async writeFile({ fsPath }, bytes) {
    await makeFolder(dirname(fsPath));
    await fs.writeFile(fsPath, bytes);
  },
  async rename(from, { fsPath }, { overwrite } = {}) {
    if (!overwrite && existsSync(fsPath)) throw Object.assign(new Error(fsPath), { code: 'EEXIST' });
    await makeFolder(dirname(fsPath));
    await fs.rename(from.fsPath, fsPath);
  },
  delete: ({ fsPath }, { recursive = false } = {}) => fs.rm(fsPath, { recursive }),
};

/** `workspace.fs` on the real disk. `before(operation, path)` runs first, and may throw or keep it waiting. */
export function fileSystem(before) {
  const guarded =
    (name, operation) =>
    async (uri, ...rest) => {
      try {
        await before(name, uri.fsPath);
        return await operation(uri, ...rest);
      } catch (error) {
        throw new FileSystemError(error.message, CODES[error.code]);
      }
    };
  return Object.fromEntries(Object.entries(OPERATIONS).map(([name, run]) => [name, guarded(name, run)]));
}

const NODE_NAMES = { readdir: 'readDirectory', mkdir: 'createDirectory', unlink: 'delete' };

/** `node:fs/promises` with the same `before`, which gets the names that `workspace.fs` has for the operations. */
export function nodeFileSystem(before) {
  const guarded =
    (name) =>
    async (path, ...rest) => {
      await before(NODE_NAMES[name] ?? name, path);
      return fs[name](path, ...rest);
    };
  const names = [...Object.keys(NODE_NAMES), 'readFile', 'writeFile', 'rename'];
  return { ...fs, ...Object.fromEntries(names.map((name) => [name, guarded(name)])) };
}

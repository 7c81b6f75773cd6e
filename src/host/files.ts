import * as vscode from 'vscode';
import type { Files } from '../store/store';

async function unlessMissing<T>(work: Thenable<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

/** The files in a folder. `writeFile` and `rename` make the folders that they need. */
export function filesUnder(root: vscode.Uri): Files {
  const { fs } = vscode.workspace;
  const at = (path: string): vscode.Uri => vscode.Uri.joinPath(root, path);
  return {
    async list(folder) {
      const entries = (await unlessMissing(fs.readDirectory(at(folder)))) ?? [];
      return entries.filter(([, type]) => type & vscode.FileType.File).map(([name]) => name);
    },
    async read(path) {
      const bytes = await unlessMissing(fs.readFile(at(path)));
      return bytes && new TextDecoder().decode(bytes);
    },
    write: async (path, text) => fs.writeFile(at(path), new TextEncoder().encode(text)),
    rename: async (from, to) => fs.rename(at(from), at(to), { overwrite: false }),
    delete: (path) => unlessMissing(fs.delete(at(path), { useTrash: false })),
  };
}

import * as vscode from 'vscode';
import { withIndex } from '../store/indexed-files';
import type { Files } from '../store/store';

export type { Files };

/** On the desktop it names a local folder. In a browser it is in IndexedDB. */
const USER_DATA = 'vscode-userdata';

async function unlessMissing<T>(work: Thenable<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
    throw error;
  }
}

/** The files in a folder. `writeFile` and `rename` make the folders that they need. */
function filesUnder(root: vscode.Uri): Files {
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

/** The store's files: straight from the disk where the platform can reach it, else through the editor. */
export function storageAt(root: vscode.Uri, filesInFolder?: (path: string) => Files): Files {
  // Only a `file` URI keeps the server of a network share in its `fsPath`.
  if (filesInFolder && ['file', USER_DATA].includes(root.scheme))
    return filesInFolder(root.with({ scheme: 'file' }).fsPath);
  return {
    ...(root.scheme === USER_DATA ? withIndex(filesUnder(root)) : filesUnder(root)),
    isIndirect: true,
  };
}

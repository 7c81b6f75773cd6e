import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const unlessMissing = (work, otherwise) =>
  work.catch((error) => (error.code === 'ENOENT' ? otherwise : Promise.reject(error)));

/** The store's `Files` in a real folder. */
export function filesUnder(root) {
  const at = (path) => join(root, path);
  const madeFor = (path) => mkdir(dirname(at(path)), { recursive: true }).then(() => at(path));
  return {
    list: (folder) => unlessMissing(readdir(at(folder)), []),
    read: (path) => unlessMissing(readFile(at(path), 'utf8')),
    write: async (path, text) => writeFile(await madeFor(path), text),
    rename: async (from, to) => rename(at(from), await madeFor(to)),
    delete: (path) => rm(at(path), { force: true }),
  };
}

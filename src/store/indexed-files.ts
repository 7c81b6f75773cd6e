import pLimit from 'p-limit';
import { DRAFTS } from './atomic-files';
import { attempt, type Files } from './dependencies';

const INDEX = 'index';

const split = (path: string): string[] => path.split('/');

/**
 * For a browser's storage, where a tab lists only the files that it began with, has written or has read.
 * Each folder gets an index, under a name that every tab knows. Tabs overwrite it without a lock, so it is only
 * a hint: where it differs from the tab's own listing, the file is read to see which is right.
 */
export function withIndex(files: Files): Files {
  /** Deleted by another tab, but still in this one's listing. */
  const gone = new Set<string>();
  const inTurn = pLimit(1);

  // The editor calls a file missing if the tab has not heard of it, but hears of it by that very read.
  const read: Files['read'] = async (path) => (await files.read(path)) ?? files.read(path);

  async function exists(path: string): Promise<boolean> {
    // A file that cannot be read is there.
    const isThere = (await read(path).catch(() => '')) !== undefined;
    if (isThere) gone.delete(path);
    else gone.add(path);
    return isThere;
  }

  /** Lists the folder, and brings its index up to date, with a file that is `coming`. */
  async function sync(folder: string, coming?: string): Promise<string[]> {
    const [text = '', own] = await Promise.all([read(`${INDEX}/${folder}`), files.list(folder)]);
    const indexed = new Set(text.split('\n').filter((name) => /^[\w~-][\w.~-]*$/.test(name)));
    const listed = new Set(own.filter((name) => !gone.has(`${folder}/${name}`)));
    const all = [...new Set([...listed, ...indexed])];
    const found = await Promise.all(
      all.map((name) => (listed.has(name) && indexed.has(name)) || exists(`${folder}/${name}`)),
    );
    const names = all.filter((_, i) => found[i]);
    // A name that has no file may be one that is coming in another tab, so it alone is no reason to write.
    if (coming || names.some((name) => !indexed.has(name)))
      await attempt(files.write(`${INDEX}/${folder}`, [...names, coming ?? ''].join('\n')));
    return names;
  }

  async function remove(path: string): Promise<void> {
    const [folder, name] = split(path);
    if (folder === DRAFTS) return;
    gone.add(path);
    const names = (await read(`${INDEX}/${folder}`))?.split('\n') ?? [];
    await files.write(`${INDEX}/${folder}`, names.filter((other) => other !== name).join('\n'));
  }

  return {
    list: (folder) => (folder === DRAFTS ? files.list(folder) : inTurn(() => sync(folder))),
    read,
    write: files.write,
    rename: (from, to) =>
      inTurn(async () => {
        // The index comes first, so that a tab which is closed in between leaves no file unknown.
        const [folder, name] = split(to);
        await sync(folder!, name);
        await files.rename(from, to);
        gone.delete(to);
        await attempt(remove(from));
      }),
    delete: (path) =>
      inTurn(async () => {
        await files.delete(path);
        await attempt(remove(path));
      }),
  };
}

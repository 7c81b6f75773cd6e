import type { Dependencies, Files } from './dependencies';

/** A virus scanner or a backup holds a file for about this long. */
const PAUSES_MS = [20, 80, 200];

/** Tries a failed read or listing again. A path that has failed every try gets one only, until it works. */
export function retryingReads(files: Files, pause: Dependencies['pause']): Files {
  const failing = new Set<string>();
  const retried =
    <T>(read: (path: string) => Promise<T>) =>
    async (path: string): Promise<T> => {
      for (const ms of failing.has(path) ? [] : PAUSES_MS) {
        try {
          return await read(path);
        } catch {
          await pause(ms);
        }
      }
      failing.add(path);
      const result = await read(path);
      failing.delete(path);
      return result;
    };
  return { ...files, list: retried(files.list), read: retried(files.read) };
}

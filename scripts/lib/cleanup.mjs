import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const pending = new Set();

process.on('exit', () => [...pending].reverse().forEach((cleanUp) => cleanUp()));
// Node skips its exit handlers when a signal kills it.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Runs the synchronous `action` once: when the returned function is called, or else on exit. */
export function atExit(action) {
  const cleanUp = () => {
    if (pending.delete(cleanUp)) action();
  };
  pending.add(cleanUp);
  return cleanUp;
}

export const remove = (path) => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/** A new folder that lasts until `dispose` or the end of this process. */
export function tempDir(name) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), `crescent-${name}-`)));
  return { path, dispose: atExit(() => remove(path)) };
}

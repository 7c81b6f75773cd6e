import { closeSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from './cleanup.mjs';

/** Where a part of the tests reports: `print` for this process, and `stdio` for those that it starts. */
export const TERMINAL = { print: console.log, stdio: ['ignore', 'inherit', 'inherit'], release() {} };

/** An output that keeps everything until `release`, so that it does not mix with another. */
export function heldOutput() {
  const path = join(tempDir('output').path, 'log');
  const file = openSync(path, 'a');
  return {
    print: (text) => writeSync(file, `${text}\n`),
    stdio: ['ignore', file, file],
    release() {
      closeSync(file);
      process.stdout.write(readFileSync(path));
    },
  };
}

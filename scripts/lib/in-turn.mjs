import { relative } from 'node:path';
import { runNode } from './processes.mjs';
import { root } from './project.mjs';

/** Runs Node with `argsFor(file)` for each file in turn, and throws at the end if any run failed. */
export async function runInTurn(files, argsFor) {
  const failed = [];
  for (const file of files) {
    const name = relative(root, file);
    console.log(`== ${name}`);
    await runNode(argsFor(file), { cwd: root }).catch(() => failed.push(name));
  }
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}`);
}

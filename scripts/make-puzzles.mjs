// npm run make:puzzles -- home|rotation: fills that kind's list, trying games in order.
// It goes on after the last puzzle listed, so it can be stopped at any time, and it changes none.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { bundled } from './lib/bundled.mjs';
import { installPackages, root } from './lib/project.mjs';

const kind = process.argv[2];
if (!['home', 'rotation'].includes(kind)) throw new RangeError('Name the kind: home or rotation.');
const file = join(root, `src/puzzles/${kind}.json`);

await installPackages();
const { linesAfter } = await bundled('scripts/lib/puzzles/maker.mjs');

const lines = JSON.parse(readFileSync(file, 'utf8'));
for (const line of linesAfter(kind, [...lines])) {
  lines.push(line);
  writeFileSync(`${file}.new`, `${JSON.stringify(lines, null, 2)}\n`);
  renameSync(`${file}.new`, file);
  if (lines.length % 50 === 0) console.log(`${lines.length} puzzles`);
  // Lets Ctrl+C be handled.
  await nextTurn();
}
console.log(`All ${lines.length} are listed.`);

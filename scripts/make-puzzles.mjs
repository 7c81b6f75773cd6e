// npm run make:puzzles -- COUNT [--check]: tries games in order until COUNT puzzles are listed.
// It goes on after the last one listed, so it can be stopped at any time, and it changes none.
// With --check it writes nothing: it makes the first COUNT afresh, and fails if they are not those listed.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { bundled } from './lib/bundled.mjs';
import { installPackages } from './lib/project.mjs';
import { readRecords, writeRecords } from './lib/puzzles/records.mjs';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const count = Number(positionals[0]);
if (!Number.isInteger(count) || count < 1) throw new RangeError('Give the number of puzzles to list.');
const listed = readRecords();
if (values.check && count > listed.length) throw new RangeError(`Only ${listed.length} puzzles are listed.`);

await installPackages();
const { Maker } = await bundled('scripts/lib/puzzles/maker.mjs');

const maker = new Maker();
const records = values.check ? [] : listed;
for (const { line } of records) maker.add(line);
for (let game = (records.at(-1)?.game ?? 0) + 1; records.length < count; game++) {
  // Lets Ctrl+C be handled.
  if (game % 500 === 0) await nextTurn();
  const record = maker.puzzleIn(game);
  if (!record) continue;
  maker.add(record.line);
  records.push(record);
  if (!values.check) writeRecords(records);
  else if (record.line !== listed[records.length - 1].line)
    throw new Error(`Puzzle ${records.length} differs.`);
  if (records.length % 50 === 0) console.log(`${records.length} puzzles from ${game} games`);
}
console.log(
  values.check ? `The first ${count} puzzles are as listed.` : `${records.length} puzzles are listed.`,
);

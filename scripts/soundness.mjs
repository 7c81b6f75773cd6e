// npm run soundness -- [COUNT] [--minutes N]: compares both proofs with a search that prunes nothing, on COUNT
// positions that can only just be won. Run it again to go on where it stopped.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundled } from './lib/bundled.mjs';
import { installPackages, root } from './lib/project.mjs';
import { solverLog } from './lib/solver-log.mjs';

/** One seed in this many mutates the known cases, which take longer. */
const MUTATED_EVERY = 5;

const { values, positionals } = parseArgs({
  options: { minutes: { type: 'string', default: '8' } },
  allowPositionals: true,
});
const count = Number(positionals[0] ?? 1_000_000);
const deadline = Date.now() + Number(values.minutes) * 60_000;

await installPackages();
const { GENERATORS, trialsOf } = await bundled('test/support/soundness.mjs');
const log = solverLog('soundness', readFileSync(join(root, 'test/support/tight-positions.mjs'), 'utf8'));

function tallyOf(seed) {
  const rows = {};
  const generator = seed % MUTATED_EVERY === 0 ? GENERATORS.mutated : GENERATORS.tight;
  // Each generator varies its own seeds by their remainders, so it gets all of them.
  const own = generator === GENERATORS.mutated ? seed / MUTATED_EVERY : seed;
  for (const { rotations, isSettled, needsAll, fault } of trialsOf(generator, own)) {
    if (fault) console.log(`Wrong, from seed ${seed}:\n${fault}`);
    add(rows, rotations, {
      positions: 1,
      'need every rotation': +needsAll,
      settled: +isSettled,
      wrong: +!!fault,
    });
  }
  return rows;
}

function add(rows, name, row) {
  rows[name] ??= {};
  for (const [column, value] of Object.entries(row)) rows[name][column] = (rows[name][column] ?? 0) + value;
}

const totals = {};
for (let seed = 1; (totals.all?.positions ?? 0) < count; seed++) {
  if (!log.has(seed) && Date.now() > deadline) {
    console.log('Time is up. Run it again to go on.');
    break;
  }
  for (const [rotations, row] of Object.entries(log.get(seed, () => tallyOf(seed))))
    for (const name of [rotations, 'all']) add(totals, name, row);
}
console.table(totals);
if (totals.all?.wrong > 0) process.exitCode = 1;

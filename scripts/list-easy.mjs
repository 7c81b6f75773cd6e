// npm run list:easy -- [COUNT] [--afresh]: tries deals in order until COUNT easy ones are listed.
// It goes on after the last one listed, so it can be stopped at any time, and always makes the same list.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { bundled } from './lib/bundled.mjs';
import { installPackages, root } from './lib/project.mjs';

/** The list starts after this deal, and ends long before the numbers that are dates. */
const LIST_START = 1_000_000;

const { values, positionals } = parseArgs({
  options: { afresh: { type: 'boolean' } },
  allowPositionals: true,
});
const count = Number(positionals[0] ?? 1500);
if (!Number.isInteger(count) || count < 1)
  throw new RangeError(`"${positionals[0]}" is not a number of deals.`);
const file = join(root, 'src/solver/jobs/easy-deals.json');

await installPackages();
const { format, resolveConfig } = await import('prettier');
const style = { ...(await resolveConfig(file)), filepath: file };
const parts = ['jobs/deals', 'jobs/easy-deals', 'search'].map((name) => `src/solver/${name}.ts`);
const { EASY_DEALS, STANDARD_ROTATIONS, resultOf, tryingDeal } = await bundled(
  'src/engine/position.ts',
  ...parts,
);

const deals = values.afresh ? [] : [...EASY_DEALS];
for (let deal = (deals.at(-1) ?? LIST_START) + 1; deals.length < count; deal++) {
  // Lets Ctrl+C be handled.
  if (deal % 500 === 0) await nextTurn();
  if (!resultOf(tryingDeal(deal, { rotations: STANDARD_ROTATIONS, difficulty: 'easy' }))) continue;
  deals.push(deal);
  writeFileSync(`${file}.new`, await format(JSON.stringify(deals), style));
  renameSync(`${file}.new`, file);
  if (deals.length % 50 === 0) console.log(`${deals.length} easy deals among ${deal - LIST_START}`);
}

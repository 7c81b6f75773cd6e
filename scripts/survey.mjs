// npm run survey -- [--minutes N]: how often numbered deals can be won. Run it again to go on where it stopped.
import { parseArgs } from 'node:util';
import { bundled } from './lib/bundled.mjs';
import { shareOf } from './lib/figures.mjs';
import { installPackages } from './lib/project.mjs';
import { solverLog } from './lib/solver-log.mjs';

/** Deals 1 to N, by rotations. */
const DEALS = { 3: 20_000, 2: 1000, 1: 1000, 0: 1000 };
/** As work budgets, so that every machine gets the same figures. Few standard deals need theirs, so it is larger. */
const MS_PER_DEAL = { 3: 20_000, 2: 2000, 1: 2000, 0: 2000 };

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '8' } } });
const deadline = Date.now() + Number(values.minutes) * 60_000;

await installPackages();
const solver = await bundled('src/engine/deal.ts', 'src/solver/solve.ts', 'src/solver/search.ts');
const { WORK_PER_MS, dealPosition, resultOf, solving } = solver;

const log = solverLog('survey', JSON.stringify(MS_PER_DEAL));

const rows = {};
for (const [rotations, deals] of Object.entries(DEALS).reverse()) {
  const counts = { winnable: 0, lost: 0, unknown: 0 };
  let done = 0;
  for (; done < deals; done++) {
    const key = `${rotations} ${done + 1}`;
    if (!log.has(key) && Date.now() > deadline) break;
    const start = dealPosition(done + 1, Number(rotations));
    counts[log.get(key, () => resultOf(solving(start, MS_PER_DEAL[rotations] * WORK_PER_MS)).verdict)]++;
  }
  const cell = (count) => (done > 0 ? `${count}: ${shareOf(count, done)}` : '');
  rows[`${rotations} rotations`] = {
    deals: `${done} of ${deals}`,
    won: cell(counts.winnable),
    'proved lost': cell(counts.lost),
    unknown: cell(counts.unknown),
  };
}
console.table(rows);
if (Date.now() > deadline) console.log('Time is up. Run the survey again to go on.');

// npm run survey -- [--minutes N]: how often numbered deals can be won. Run it again to go on where it stopped.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundled } from './lib/bundled.mjs';
import { shareOf } from './lib/figures.mjs';
import { filesIn } from './lib/files.mjs';
import { installPackages, root } from './lib/project.mjs';

/** Deals 1 to N, by rotations. */
const DEALS = { 3: 20_000, 2: 1000, 1: 1000, 0: 1000 };
/** As work budgets, so that every machine gets the same figures. Few standard deals need theirs, so it is larger. */
const MS_PER_DEAL = { 3: 20_000, 2: 2000, 1: 2000, 0: 2000 };

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '8' } } });
const deadline = Date.now() + Number(values.minutes) * 60_000;

await installPackages();
const solver = await bundled('src/engine/deal.ts', 'src/solver/solve.ts', 'src/solver/search.ts');
const { WORK_PER_MS, dealPosition, resultOf, solving } = solver;

// Another solver starts another survey.
const version = createHash('sha1').update(JSON.stringify(MS_PER_DEAL));
for (const ending of ['.ts', '.json'])
  for (const file of filesIn(join(root, 'src', 'solver'), ending)) version.update(readFileSync(file));
const log = join(root, 'out', `survey-${version.digest('hex').slice(0, 8)}.txt`);
mkdirSync(dirname(log), { recursive: true });
const logged = existsSync(log)
  ? readFileSync(log, 'utf8').matchAll(/^(\d \d+) (winnable|lost|unknown)$/gm)
  : [];
const verdicts = new Map([...logged].map(([, key, verdict]) => [key, verdict]));

const rows = {};
for (const [rotations, deals] of Object.entries(DEALS).reverse()) {
  const counts = { winnable: 0, lost: 0, unknown: 0 };
  let done = 0;
  for (; done < deals; done++) {
    const key = `${rotations} ${done + 1}`;
    if (!verdicts.has(key)) {
      if (Date.now() > deadline) break;
      const { verdict } = resultOf(
        solving(dealPosition(done + 1, Number(rotations)), MS_PER_DEAL[rotations] * WORK_PER_MS),
      );
      verdicts.set(key, verdict);
      // The break comes first, so that a line torn by a kill spoils no other.
      appendFileSync(log, `\n${key} ${verdict}`);
    }
    counts[verdicts.get(key)]++;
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

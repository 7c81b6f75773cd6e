// Reviews games that the simulated everyday player has lost, by the command line of this build and of an older one.
// Usage: npm run bench -- review [GAMES] [--against COMMIT]
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildCommit } from '../../scripts/lib/build.mjs';
import { bundled } from '../../scripts/lib/bundled.mjs';
import { median, round, shareOf } from '../../scripts/lib/figures.mjs';
import { root } from '../../scripts/lib/project.mjs';

const { values, positionals } = parseArgs({
  options: { against: { type: 'string' } },
  allowPositionals: true,
});
const GAMES = Number(positionals[0] ?? 40);
/** None of these deals was used to fit or tune the solver. */
const FIRST_DEAL = 2_000_001;

const { dealPosition, playEveryday, seededRandom } = await bundled(
  'src/engine/deal.ts',
  'src/engine/random.ts',
  'src/solver/everyday/player.ts',
);
const builds = { 'this build': root };
if (values.against) builds[values.against] = await buildCommit(values.against);

function review(build, input) {
  const startedAt = performance.now();
  const output = execFileSync(process.execPath, [join(build, 'dist', 'cli.js'), 'review', '-'], { input });
  return { ...JSON.parse(output), ms: performance.now() - startedAt };
}

const games = [];
for (let deal = FIRST_DEAL; games.length < GAMES; deal++) {
  const { line } = playEveryday(dealPosition(deal), seededRandom(deal));
  const reviews = Object.values(builds).map((build) =>
    review(build, `deal: ${deal}\nmoves: ${line.join(' ')}`),
  );
  // A game that was won, or given up while it could be won, has no losing move.
  if (reviews.some(({ lostFrom }) => lostFrom !== null)) games.push(reviews);
}

const isExact = ({ winnableUntil, lostFrom }) => lostFrom === (winnableUntil ?? -1) + 1;

function figuresOf(reviews) {
  const times = reviews.map(({ ms }) => ms);
  return {
    'exact losing move': shareOf(reviews.filter(isExact).length, GAMES),
    'with a cause': shareOf(reviews.filter(({ cause }) => cause).length, GAMES),
    'mean ms': round(times.reduce((sum, ms) => sum + ms) / GAMES, 0),
    'median ms': round(median(times), 0),
  };
}

const rows = Object.keys(builds).map((name, index) => [name, figuresOf(games.map((each) => each[index]))]);
console.table(Object.fromEntries(rows));

if (values.against) {
  const [[, own], [, other]] = rows;
  const contradicts = (a, b) =>
    a.winnableUntil !== null && b.lostFrom !== null && a.winnableUntil >= b.lostFrom;
  const contradictions = games.filter(([a, b]) => contradicts(a, b) || contradicts(b, a)).length;
  console.log(`This build is ${round(other['mean ms'] / own['mean ms'], 2)} times as fast.`);
  console.log(`In ${contradictions} games, one build has won a position that the other calls lost.`);
  if (contradictions > 0) process.exitCode = 1;
}

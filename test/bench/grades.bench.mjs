// How often the simulated casual player wins deals of each grade, on deals and with luck that no grading has seen.
// Usage: npm run bench -- grades [DEALS]
import { bundled } from '../../scripts/lib/bundled.mjs';
import { median, round } from '../../scripts/lib/figures.mjs';

const DEALS = Number(process.argv[2] ?? 60);
const GAMES = 25;
const FIRST_SEED = 1_000_000;

const { DIFFICULTIES, dealPosition, findingDeal, playCasually, resultOf, seededRandom } = await bundled(
  ...['deal', 'random', 'verdict'].map((name) => `src/engine/${name}.ts`),
  ...['beam/casual', 'jobs/deals', 'search'].map((name) => `src/solver/${name}.ts`),
);

const random = seededRandom(FIRST_SEED);
let seed = FIRST_SEED;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function trial(difficulty) {
  const start = performance.now();
  const { deal } = resultOf(findingDeal({ seed: seed++, rotations: 3, difficulty }, Infinity));
  const ms = performance.now() - start;
  const games = Array.from({ length: GAMES }, () => playCasually(dealPosition(deal), random));
  return { ms, won: 100 * mean(games.map(({ left }) => Number(left === 0))) };
}

const rows = [undefined, ...DIFFICULTIES].map((difficulty) => {
  const trials = Array.from({ length: DEALS }, () => trial(difficulty));
  const won = mean(trials.map((each) => each.won));
  // Games of one deal are alike, so the interval counts deals.
  const error = 1.96 * Math.sqrt(mean(trials.map((each) => (each.won - won) ** 2)) / (DEALS - 1));
  const ms = round(median(trials.map((each) => each.ms)), 0);
  return [
    difficulty ?? 'any',
    { 'won, 95% interval': `${round(won)}% ± ${round(error)}`, 'median ms to deal': ms },
  ];
});
console.log(`${DEALS} deals of each grade with 3 rotations, ${GAMES} games each:`);
console.table(Object.fromEntries(rows));

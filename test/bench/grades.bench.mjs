// How often simulated players win deals of each grade, with luck and tastes that no grading has seen.
// Usage: npm run bench -- grades [DEALS]
import { bundled } from '../../scripts/lib/bundled.mjs';
import { median, round } from '../../scripts/lib/figures.mjs';

const DEALS = Number(process.argv[2] ?? 100);
const GAMES = 50;
const FIRST_SEED = 1_000_000;

const { DIFFICULTIES, FIRST_DEALS, TASTES, dealPosition, findingDeal, playEveryday, resultOf, seededRandom } =
  await bundled(
    ...['deal', 'random', 'verdict'].map((name) => `src/engine/${name}.ts`),
    ...['everyday/player', 'everyday/tastes', 'jobs/deals', 'jobs/easy-deals', 'search'].map(
      (name) => `src/solver/${name}.ts`,
    ),
  );

const PLAYERS = {
  'grading tastes': TASTES,
  'A, sight 3': [{ sight: 3, followUp: 30, emptying: 20, digging: -3, whim: 10 }],
  'B, sight 1': [{ sight: 1, followUp: 10, emptying: 20, digging: 0, whim: 30 }],
  'C, sight 1': [{ sight: 1, followUp: 30, emptying: 20, digging: -3, whim: 10 }],
};

const random = seededRandom(FIRST_SEED);
let seed = FIRST_SEED;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function percentWon(starts, tastes) {
  const isWon = (start, game) => playEveryday(start, random, tastes[game % tastes.length]).left === 0;
  const shares = starts.map((start) => 100 * mean(Array.from({ length: GAMES }, (_, i) => +isWon(start, i))));
  const won = mean(shares);
  // Games of one deal are alike, so the interval counts deals.
  const error = 1.96 * Math.sqrt(mean(shares.map((share) => (share - won) ** 2)) / (starts.length - 1));
  return `${round(won)}% ± ${round(error)}`;
}

function winsOn(deals) {
  const starts = deals.map((deal) => dealPosition(deal));
  return Object.fromEntries(
    Object.entries(PLAYERS).map(([name, tastes]) => [name, percentWon(starts, tastes)]),
  );
}

const rows = [undefined, ...DIFFICULTIES].map((difficulty) => {
  const avoid = [];
  const times = Array.from({ length: DEALS }, () => {
    const before = process.cpuUsage();
    avoid.push(resultOf(findingDeal({ seed: seed++, rotations: 3, difficulty, avoid }, Infinity)).deal);
    return process.cpuUsage(before).user / 1000;
  });
  return [difficulty ?? 'any', { ...winsOn(avoid), 'median CPU ms to deal': round(median(times), 0) }];
});
rows.push([`the ${FIRST_DEALS.length} first`, winsOn(FIRST_DEALS)]);
console.log(`${DEALS} deals of each grade with 3 rotations, ${GAMES} games each. Won, with 95% intervals:`);
console.table(Object.fromEntries(rows));

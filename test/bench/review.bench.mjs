// How often a review proves the exact losing move of a game that the simulated everyday player has lost.
// Usage: npm run bench -- review [GAMES]
import { bundled } from '../../scripts/lib/bundled.mjs';
import { median, round, shareOf } from '../../scripts/lib/figures.mjs';

const GAMES = Number(process.argv[2] ?? 40);
/** None of these deals was used to fit or tune the solver. */
const FIRST_DEAL = 2_000_001;
const LIMIT_MS = 5000;

const { advance, dealPosition, newGame, playEveryday, reviewOf, seededRandom } = await bundled(
  ...['deal', 'game', 'random'].map((name) => `src/engine/${name}.ts`),
  'src/solver/everyday/player.ts',
  'src/cli/review.ts',
);

const reviews = [];
for (let deal = FIRST_DEAL; reviews.length < GAMES; deal++) {
  const start = dealPosition(deal);
  const { line } = playEveryday(start, seededRandom(deal));
  const startedAt = performance.now();
  const { winnableUntil, lostFrom, cause } = await reviewOf(
    advance(
      newGame(start),
      line.map((move) => [move]),
    ),
  );
  // A game that was won, or given up while it could be won, has no losing move.
  if (winnableUntil === line.length) continue;
  reviews.push({
    isExact: winnableUntil !== null && lostFrom === winnableUntil + 1,
    cause,
    ms: performance.now() - startedAt,
  });
}

const share = (holds) => shareOf(reviews.filter(holds).length, GAMES);
console.table({
  'exact losing move': share(({ isExact }) => isExact),
  [`the same within ${LIMIT_MS / 1000} s`]: share(({ isExact, ms }) => isExact && ms <= LIMIT_MS),
  'with a cause': share(({ cause }) => cause),
  'median ms': round(median(reviews.map(({ ms }) => ms)), 0),
});

// How easy the hints are to follow, beside the solver's own lines, on deals that were not used for tuning.
// Usage: npm run bench -- hints [DEALS] [FIRST_DEAL]
import { bundled } from '../../scripts/lib/bundled.mjs';
import { median, round } from '../../scripts/lib/figures.mjs';

const DEALS = Number(process.argv[2] ?? 100);
const FIRST_DEAL = Number(process.argv[3] ?? 7_000_001);

const game = await bundled(
  ...['deal', 'gestures', 'moves', 'rules', 'slide'].map((name) => `src/engine/${name}.ts`),
  ...['plan', 'reason'].map((name) => `src/coach/${name}.ts`),
  ...['jobs/guide', 'jobs/rate', 'search', 'solve'].map((name) => `src/solver/${name}.ts`),
);
const { upcomingStepOf, countRotations, dealPosition, play, playAll, playsBuried, resultOf } = game;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const share = (part, whole) => `${part} of ${whole} (${round((100 * part) / whole)}%)`;

function measured(search) {
  const start = process.cpuUsage();
  return { ...resultOf(search), ms: process.cpuUsage(start).user / 1000 };
}

function buryingRotations(position, line) {
  return line.filter((move) => {
    const buries = move === 'R' && playsBuried(position).length > 0;
    position = play(position, move);
    return buries;
  }).length;
}

function hintsAlong(position, line) {
  const plan = game.planOf(position, line);
  const hints = [];
  for (let ahead; (ahead = upcomingStepOf(plan, position)); position = playAll(position, ahead.step))
    hints.push({ ...game.reasonFor(position, ahead.step, ahead.rest, ahead.goal.card), goal: ahead.goal });
  return hints;
}

const trials = Array.from({ length: DEALS }, (_, index) => dealPosition(FIRST_DEAL + index)).flatMap(
  (start) => {
    const solver = measured(game.solving(start, 2500 * game.WORK_PER_MS));
    if (solver.verdict !== 'winnable') return [];
    const hints = measured(game.guiding(start, solver.line));
    return {
      start,
      par: resultOf(game.rating(start)).par,
      solver,
      hints: { ...hints, ms: solver.ms + hints.ms },
    };
  },
);

function row(name) {
  const each = (figure) => trials.map((trial) => figure({ ...trial, ...trial[name] }));
  return {
    'rotations that bury a play': share(
      sum(each(({ start, line }) => buryingRotations(start, line))),
      sum(each(({ line }) => countRotations(line))),
    ),
    'median line': median(each(({ line }) => line.length)),
    'median gestures, in its own order': median(each(({ start, line }) => game.stepsOf(start, line).length)),
    'median gestures, as hinted': median(each(({ start, line }) => hintsAlong(start, line).length)),
    'at par': sum(each(({ line, par }) => Number(countRotations(line) <= par))),
    'median CPU ms': round(median(each(({ ms }) => ms)), 0),
    'most CPU ms': round(Math.max(...each(({ ms }) => ms)), 0),
  };
}

console.log(`${trials.length} of ${DEALS} deals won, from deal ${FIRST_DEAL}:`);
console.table({ solver: row('solver'), hints: row('hints') });
const hints = trials.flatMap(({ start, hints }) => hintsAlong(start, hints.line));
const kinds = [...new Set(hints.map(({ kind }) => kind)), 'prepares'];
const count = (test) => share(hints.filter(test).length, hints.length);
console.table(Object.fromEntries(kinds.map((name) => [name, { hints: count(({ kind }) => kind === name) }])));
console.log(`Hints whose goal is at most 5 steps away: ${count(({ goal }) => goal.steps <= 5)}`);

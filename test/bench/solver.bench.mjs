// The solver on fresh deals and on positions left by weak play, against itself with no fitted weights; then its memory.
// Usage: npm run bench -- solver [DEALS]
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { bundled } from '../../scripts/lib/bundled.mjs';
import { median, round, shareOf } from '../../scripts/lib/figures.mjs';
import { root } from '../../scripts/lib/project.mjs';
import { makePosition } from '../../src/notation/write.ts';

const DEALS = Number(process.argv[2] ?? 100);
/** None of these deals was used to fit or tune the solver. */
const FIRST_DEAL = 4_000_001;
const LONG_SEARCH_MS = 40_000;

const { WEIGHTS, dealPosition, legalMoves, play, playAll, playEveryday, seededRandom, solveWithin } =
  await bundled(
    ...['deal', 'random', 'rules'].map((name) => `src/engine/${name}.ts`),
    ...['beam/cost', 'everyday/player'].map((name) => `src/solver/${name}.ts`),
    'src/cli/solve.ts',
  );

const dealsWith = (rotations) =>
  Array.from({ length: DEALS }, (_, i) => dealPosition(FIRST_DEAL + i, rotations));
const count = (answers, wanted) => answers.filter(({ verdict }) => verdict === wanted).length;

function race(positions) {
  const answers = positions.map((position) => solveWithin(position, 500));
  return {
    won: count(answers, 'winnable'),
    'median ms': median(answers.map(({ line, ms }) => (line ? ms : Infinity))),
    'median moves': median(answers.flatMap(({ line }) => line?.length ?? [])),
  };
}

function unfitted(run) {
  const fitted = WEIGHTS.slice();
  WEIGHTS.fill(0);
  const result = run();
  WEIGHTS.set(fitted);
  return result;
}

const rows = {};
for (const rotations of [3, 1]) rows[`${rotations} rotations`] = race(dealsWith(rotations));
rows['3 rotations, no weights'] = unfitted(() => race(dealsWith(3)));
console.log(`${DEALS} fresh deals, 0.5 s each:`);
console.table(rows);
console.log(
  `The fitted weights win ${round(rows['3 rotations'].won / rows['3 rotations, no weights'].won)}× as many.\n`,
);

const random = seededRandom(1);

/** Sends a card home when it can, else moves one at random, and rotates after 20 moves that send none home. */
function carelessLine(position) {
  const line = [];
  for (let idle = 0; idle < 20 || position.rotations > 0;) {
    const legal = legalMoves(position).filter((move) => /^\d/.test(move));
    const home = legal.filter((move) => /-[UD]/.test(move));
    const choices = home.length > 0 ? home : idle < 20 ? legal : [];
    const move =
      choices.length > 0
        ? choices[random(choices.length)]
        : legalMoves(position).find((each) => each === 'R');
    if (!move) break;
    idle = home.length > 0 || move === 'R' ? 0 : idle + 1;
    position = play(position, move);
    line.push(move);
  }
  return line;
}

const players = {
  everyday: (start) => playEveryday(start, random).line,
  careless: carelessLine,
};
const midGame = Object.entries(players).map(([player, lineFrom]) => {
  const positions = dealsWith(3).map((start) => {
    const line = lineFrom(start);
    return playAll(start, line.slice(0, random(line.length)));
  });
  const answers = positions.map((position) => solveWithin(position, 1000));
  const [winnable, lost, unknown] = ['winnable', 'lost', 'unknown'].map((verdict) => count(answers, verdict));
  return [
    `simulated ${player} player`,
    { winnable, lost, unknown, 'with a verdict': shareOf(DEALS - unknown, DEALS) },
  ];
});
console.log(`${DEALS} positions at a random point of a game, 1 s each:`);
console.table(Object.fromEntries(midGame));

/** In a process of its own, since this one also holds a loader and a bundler. */
function peakMegabytes(position) {
  const report =
    "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const args = ['--import', report, join(root, 'dist', 'cli.js'), 'solve', '-', '--ms', `${LONG_SEARCH_MS}`];
  const { status, stderr } = spawnSync(process.execPath, args, {
    input: makePosition(position),
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  return Number(stderr) / 1024;
}

// Fresh deals with no rotation are the ones that most often stay undecided.
const stubborn = dealsWith(0).filter((position) => solveWithin(position, 1000).verdict === 'unknown');
assert.ok(stubborn.length > 0, 'No deal stayed undecided, so memory was not measured. Ask for more deals.');
const peaks = stubborn.slice(0, 3).map((position) => round(peakMegabytes(position), 0));
console.log(
  `\nPeak memory of a process that searches an undecided deal for up to ${LONG_SEARCH_MS / 1000} s: ${peaks.join(', ')} MB.`,
);

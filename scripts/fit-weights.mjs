// npm run fit:weights -- [GAMES] [--from-zero] [--rate R] [--first DEAL]: fits the beam's weights by self-play.
// A greedy player learns, by TD(λ), the moves that it will still make plus a penalty for getting stuck.
// It goes on from the weights that are there, so a long fit can be made in several runs.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundled } from './lib/bundled.mjs';
import { installPackages, root } from './lib/project.mjs';

const LAMBDA = 0.8;
/** In moves. The root makes the last few runs count most, since they decide between a win and a loss. */
const stuckPenalty = (runs, cards) => 80 + 60 * Math.sqrt(runs) + 2 * cards;
/** Extra rotations take a greedy player as far into the endgame as a beam gets without them. */
const ROTATIONS = [1, 2, 3, 3, 4, 5];
/** The share of an update that the other tables take too. */
const SHARING = 0.25;
const ARRANGEMENTS = 6;
const REPORTS = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'from-zero': { type: 'boolean' },
    rate: { type: 'string', default: '0.03' },
    // Far from the deals that the survey and the benchmarks use.
    first: { type: 'string', default: '3000000000' },
  },
});
const games = Number(positionals[0] ?? 50_000);

await installPackages();
const { MOVE_COST, WEIGHT_COUNT, layoutHash, tableFor } = await bundled('src/solver/beam/layout.ts');

function save(weights) {
  const fitted = { layout: layoutHash(), weights: [...weights].map(Math.round) };
  writeFileSync(join(root, 'src/solver/beam/weights.json'), `${JSON.stringify(fitted)}\n`);
}

// Before the solver loads, since it refuses the weights of another layout.
if (values['from-zero']) save(new Float32Array(WEIGHT_COUNT));

const parts = [
  'board/board',
  'board/packed',
  'beam/greedy',
  'beam/cost',
  'beam/features',
  'beam/successors',
].map((name) => `src/solver/${name}.ts`);
const solver = await bundled('src/engine/deal.ts', ...parts);
const { Board, Successors, FEATURE_COUNT, Features, ROTATION, WEIGHTS } = solver;
const { bestOf, costOf, dealPosition, pathsFrom, autoplay } = solver;

const features = new Features();
const sightings = new Float64Array(FEATURE_COUNT);

/** Plays the board to its end, and returns each board on the way with what the step from it cost. */
function playGreedily(board) {
  const successors = new Successors(board, ARRANGEMENTS);
  const steps = [];
  while (board.left > 0) {
    features.read(board);
    const step = {
      list: features.list.slice(0, features.count),
      table: tableFor(board),
      guess: costOf(board),
    };
    const path = bestOf(
      board,
      pathsFrom(successors).concat(board.rotations > 0 ? [[ROTATION]] : []),
      () => 0,
    );
    if (!path) return [...steps, { ...step, cost: stuckPenalty(features.runCount, board.left) * MOVE_COST }];
    board.follow(path);
    autoplay(board);
    steps.push({ ...step, cost: board.depth * MOVE_COST });
    board.depth = 0;
  }
  return steps;
}

/** Moves the board's cost towards the target. Features seldom seen take the larger share of the change. */
function learn({ list, table }, target, rate, played) {
  const paces = new Float32Array(list.length);
  let [cost, total] = [0, 0];
  for (let i = 0; i < list.length; i++) {
    cost += WEIGHTS[table + list[i]];
    total += paces[i] = 1 / Math.sqrt(++sightings[list[i]] / played + 0.3);
  }
  const change = (rate * (target - cost)) / total;
  for (let other = 0; other < WEIGHTS.length; other += FEATURE_COUNT) {
    const share = other === table ? change : change * SHARING;
    for (let i = 0; i < list.length; i++) WEIGHTS[other + list[i]] += share * paces[i];
  }
}

let tally = { won: 0, left: 0 };
for (let played = 1; played <= games; played++) {
  const board = new Board(dealPosition(Number(values.first) + played, ROTATIONS[played % ROTATIONS.length]));
  const rate = Number(values.rate) * (1 - (0.8 * played) / games);
  let [target, nextGuess] = [0, 0];
  for (const step of playGreedily(board).reverse()) {
    target = step.cost + LAMBDA * target + (1 - LAMBDA) * nextGuess;
    learn(step, target, rate, played);
    nextGuess = step.guess;
  }
  tally = { won: tally.won + Number(board.left === 0), left: tally.left + board.left };
  const batch = Math.ceil(games / REPORTS);
  if (played % batch !== 0 && played < games) continue;
  console.log(
    `${played}: won ${((100 * tally.won) / batch).toFixed(1)}%, left ${(tally.left / batch).toFixed(1)}`,
  );
  tally = { won: 0, left: 0 };
  save(WEIGHTS);
}

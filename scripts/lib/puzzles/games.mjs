// Where the short puzzles come from: games of a simulated player with short sight.
import { dealPosition } from '../../../src/engine/deal.ts';
import { stepsOf } from '../../../src/engine/gestures.ts';
import { ROTATE, endsOf } from '../../../src/engine/moves.ts';
import { isFan, isFoundation } from '../../../src/engine/piles.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { playEveryday } from '../../../src/solver/everyday/player.ts';
import { TASTES } from '../../../src/solver/everyday/tastes.ts';
import { WORK_PER_MS, resultOf } from '../../../src/solver/search.ts';
import { solving } from '../../../src/solver/solve.ts';

/** Far from the numbers that are dates, so that no puzzle gives a daily deal away. */
const FIRST_DEAL = 100_000_000;

export const isPlay = (move) => move !== ROTATE && isFan(endsOf(move).from) && isFoundation(endsOf(move).to);

/** The positions between the gestures of a line. */
export const positionsAlong = (start, steps) =>
  steps.reduce((positions, step) => [...positions, playAll(positions.at(-1), step)], [start]);

export function positionsOfGame(game, random) {
  const start = dealPosition(FIRST_DEAL + game);
  const taste = { ...TASTES[random(TASTES.length)], sight: 1 + random(3) };
  return positionsAlong(start, stepsOf(start, playEveryday(start, random, taste).line));
}

/** The editor proves the same before the player notices a wait. */
export const solveSoon = (position, ms = 30) => resultOf(solving(position, ms * WORK_PER_MS));
export const isWinnable = (position, ms) => solveSoon(position, ms).verdict === 'winnable';

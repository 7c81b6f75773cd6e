// A puzzle's rating, from how it resists the simulated players and from the size of its search.
import { otherGestures, playGestures } from '../../../src/engine/gestures.ts';
import { keyOf } from '../../../src/engine/position.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { playEveryday } from '../../../src/solver/everyday/player.ts';
import { TASTES } from '../../../src/solver/everyday/tastes.ts';
import { isPlay } from './games.mjs';

// Set by hand, so that the ratings spread over about 700 to 2,200.
const BASE = 500;
const PER_DOUBLING = 95;
const FOR_RESISTANCE = 300;
const MAX_SIZE = 20_000;

/** Each taste, looking one to four runs ahead. */
const PLAYERS = TASTES.flatMap((taste) => [1, 2, 3, 4].map((sight) => ({ ...taste, sight })));

/** The share of the simulated players whose game from here does not `solve` the puzzle. */
export const resistanceOf = (start, solves) =>
  PLAYERS.filter((taste, seed) => !solves(playEveryday(start, seededRandom(seed), taste))).length /
  PLAYERS.length;

/** How many positions lie within so many gestures. */
export function sizeWithin(start, gestures) {
  const seen = new Set([keyOf(start)]);
  for (let level = [start]; gestures > 0 && seen.size < MAX_SIZE; gestures--) {
    level = level
      .flatMap((position) =>
        [...playGestures(position), ...otherGestures(position)].map((step) => playAll(position, step)),
      )
      .filter((position) => seen.size < seen.add(keyOf(position)).size);
  }
  return seen.size;
}

export const ratingOf = (size, resistance) =>
  10 *
  Math.round((BASE + PER_DOUBLING * Math.log2(Math.min(size, MAX_SIZE)) + FOR_RESISTANCE * resistance) / 10);

/** The `lead` is as much of a win as the simulated player must be shown. Its plain plays take no search. */
export function ratingOfWin({ start, steps }, lead) {
  const quiet = steps.slice(0, lead).filter((step) => !step.some(isPlay)).length;
  return ratingOf(
    sizeWithin(start, Math.min(quiet + 1, 5)),
    resistanceOf(start, ({ left }) => left === 0),
  );
}

import type { Position } from '../engine/position';
import { seededRandom } from '../engine/random';
import type { Difficulty } from '../engine/verdict';
import { playCasually } from './casual';
import limits from './grade-limits.json';
import type { Search } from './search';

const GRADING_SEED = 1;
const GRADING_GAMES = 20;
const WORK_PER_GAME = 40_000;

/** How far the simulated casual player stays from a win, over a fixed set of games. A near miss counts much. */
export function* weighing(start: Position): Search<number> {
  const random = seededRandom(GRADING_SEED);
  let hardness = 0;
  for (let game = 1; game <= GRADING_GAMES; game++) {
    const { left, line } = playCasually(start, random);
    // Where nearly every game is won, the length of the wins still tells deals apart.
    hardness += left > 0 ? 200 + Math.round(100 * Math.sqrt(left)) : line.length;
    yield game * WORK_PER_GAME;
  }
  return hardness;
}

/** The third of the winnable deals with as many rotations in which this one falls. `npm run fit:grades` sets the limits. */
export function* grading(start: Position): Search<Difficulty> {
  const [easyLimit, mediumLimit] = limits[start.rotations]!;
  const hardness = yield* weighing(start);
  if (hardness <= easyLimit!) return 'easy';
  return hardness <= mediumLimit! ? 'medium' : 'hard';
}

import { countRotations, type Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import type { Difficulty, Rating } from '../../engine/verdict';
import { playCasually } from '../beam/casual';
import { Meter, type Search } from '../search';
import { solving } from '../solve';
import limits from './grade-limits.json';

const GRADING_SEED = 1;
const GRADING_GAMES = 20;
const WORK_PER_GAME = 40_000;

/** How far the simulated casual player stays from a win, over a fixed set of games. A near miss counts much. */
export function* measuringHardness(start: Position): Search<number> {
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
  const hardness = yield* measuringHardness(start);
  if (hardness <= easyLimit!) return 'easy';
  return hardness <= mediumLimit! ? 'medium' : 'hard';
}

/** With a win comes the line that set the par. */
export type Rated = Rating & { readonly line?: readonly Move[] };

/** Fixed, so that a deal has the same par on every machine. */
const VERDICT_WORK = 15_000_000;
const PAR_WORK = 6_000_000;

export function* rating(start: Position): Search<Rated> {
  const meter = new Meter();
  const answer = yield* meter.run(solving(start, VERDICT_WORK));
  if (answer?.verdict !== 'winnable') return { verdict: answer?.verdict ?? 'unknown' };
  let { line } = answer;
  while (countRotations(line) > 0) {
    const better = yield* meter.run(solving({ ...start, rotations: countRotations(line) - 1 }, PAR_WORK));
    if (better?.verdict !== 'winnable') break;
    line = better.line;
  }
  const difficulty = yield* meter.run(grading(start));
  return { verdict: 'winnable', par: countRotations(line), difficulty, line };
}

import type { Position } from '../engine/position';
import { seededRandom } from '../engine/random';
import type { Difficulty } from '../engine/verdict';
import { Board } from './board';
import { playCasually } from './casual';
import { GRADE_LIMITS } from './grade-limits';

const GRADING_SEED = 1;
const GRADING_GAMES = 32;
/** About what one grading costs. */
export const GRADING_WORK = 50_000;

/** The cards that the simulated casual player leaves in the fans, summed over a fixed set of games. */
export function hardnessOf(start: Position): number {
  const board = new Board(start);
  const random = seededRandom(GRADING_SEED);
  let left = 0;
  for (let game = 0; game < GRADING_GAMES; game++) {
    playCasually(board, random);
    left += board.left;
    board.backTo(0);
  }
  return left;
}

/** Where the deal stands among winnable deals with as many rotations. */
export function gradeOf(start: Position): Difficulty {
  const [easyLimit, mediumLimit] = GRADE_LIMITS[start.rotations]!;
  const hardness = hardnessOf(start);
  if (hardness <= easyLimit) return 'easy';
  return hardness <= mediumLimit ? 'medium' : 'hard';
}

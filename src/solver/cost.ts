import type { Board } from './board';
import { FEATURE_COUNT, Features } from './features';
import fitted from './weights.json';

/** What one move costs. The weights are whole numbers, so this sets their precision. */
export const MOVE_COST = 8;

/** A table of weights for each number of rotations left, early and late in a game. The last serves for more. */
const STAGES = 4;
const PHASES = 2;
const LATE_CARDS = 36;

/** `npm run fit:weights` makes them. */
export const WEIGHTS = new Float32Array(STAGES * PHASES * FEATURE_COUNT);
WEIGHTS.set(fitted);

export const tableFor = ({ rotations, left }: Board): number =>
  (Math.min(rotations, STAGES - 1) * PHASES + (left > LATE_CARDS ? 0 : 1)) * FEATURE_COUNT;

const features = new Features();

/** How far a board looks from a win: the moves still to make, and a penalty for the risk of getting stuck. */
export function costOf(board: Board): number {
  if (board.left === 0) return 0;
  features.read(board);
  const { list, count } = features;
  const weights = WEIGHTS;
  const table = tableFor(board);
  let cost = 0;
  for (let i = 0; i < count; i++) cost += weights[table + list[i]!]!;
  return cost;
}

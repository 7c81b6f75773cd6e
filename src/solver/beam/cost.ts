import type { Board } from '../board/board';
import { Features } from './features';
import { WEIGHT_COUNT, layoutHash, tableFor } from './layout';
import fitted from './weights.json';

// Weights for other features would still give costs, and the solver would only be weaker, unnoticed.
if (fitted.layout !== layoutHash() || fitted.weights.length !== WEIGHT_COUNT) {
  throw new Error(
    'The weights were fitted to another feature layout. Run: npm run fit:weights -- --from-zero',
  );
}

/** `npm run fit:weights` makes them. */
export const WEIGHTS = new Float32Array(fitted.weights);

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

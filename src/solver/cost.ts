import { FAN_CELLS, type Board } from './board';
import { areLinked } from './faces';
import { FAN_COUNT } from './hops';

/** How far a board looks from a win. */
export function costOf({ cells, tips, left }: Board): number {
  let breaks = 0;
  let empty = 0;
  for (let fan = 0; fan < FAN_COUNT; fan++) {
    const bottom = fan * FAN_CELLS + 1;
    if (tips[fan]! < bottom) empty++;
    for (let cell = tips[fan]!; cell > bottom; cell--)
      if (!areLinked(cells[cell]!, cells[cell - 1]!)) breaks++;
  }
  return 30 * left + 40 * breaks + 2 * empty * breaks;
}

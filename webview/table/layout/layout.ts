import { PILES, isFan, type Pile } from '../../../src/engine/piles';
import { compactLayout } from './compact';
import { crescentLayout, fitsCrescent } from './crescent';
import {
  distanceTo,
  outlineOf,
  type Counts,
  type Layout,
  type Point,
  type Size,
  type Spot,
} from './geometry';
import { fitsRows, rowsLayout } from './rows';

/**
 * The crescent where it fits, else rows of whole cards, else cut ones. While long words in the bar have
 * `borrowed` some of the table's height, the piles close up but keep their arrangement.
 */
export function layoutFor(size: Size, counts: Counts, borrowed = 0): Layout {
  const usual = { width: size.width, height: size.height + borrowed };
  const arrange = fitsCrescent(usual) ? crescentLayout : fitsRows(usual) ? rowsLayout : compactLayout;
  return arrange(size, counts, usual);
}

export const topSpot = (layout: Layout, pile: Pile): Spot => layout.piles[pile].spots.at(-1)!;

/** The nearest of these piles, if it is within `reach` card widths of the point. */
export function pileNear(
  layout: Layout,
  point: Point,
  reach: number,
  piles: readonly Pile[] = PILES,
): Pile | undefined {
  let nearest: Pile | undefined;
  let least = reach * layout.card.width;
  for (const pile of piles) {
    const distance = distanceTo(point, outlineOf(layout.piles[pile], layout.card));
    if (distance <= least) [nearest, least] = [pile, distance];
  }
  return nearest;
}

/** The pile that an arrow key leads to. Left and right wrap round; up and down go to the nearest in that row. */
export function pileBeside(layout: Layout, pile: Pile, across: number, down: number): Pile {
  const rowIndex = layout.rows.findIndex((row) => row.includes(pile));
  const rowAt = (steps: number): readonly Pile[] => layout.rows.at((rowIndex + steps) % layout.rows.length)!;
  if (down === 0) return rowAt(0).at((rowAt(0).indexOf(pile) + across) % rowAt(0).length)!;
  // From a fan, a row of foundations off to the side is passed over if fans lie beyond it.
  const isAside = layout.shape === 'beside' && isFan(pile) && !rowAt(down).some(isFan);
  const row =
    isAside && layout.rows.length > 2 && rowAt(2 * down).some(isFan) ? rowAt(2 * down) : rowAt(down);
  const gapTo = (other: Pile): number =>
    Math.abs(layout.piles[other].spots[0]!.x - layout.piles[pile].spots[0]!.x);
  return row.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best));
}

import { PILES, type Pile } from '../../../src/engine/piles';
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
import { rowsLayout } from './rows';

/** In a panel taller than it is wide, rows give much larger cards. */
export const layoutFor = (size: Size, counts: Counts): Layout =>
  (fitsCrescent(size) ? crescentLayout : rowsLayout)(size, counts);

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
  const row = layout.rows.at((rowIndex + down) % layout.rows.length)!;
  if (down === 0) return row.at((row.indexOf(pile) + across) % row.length)!;
  const gapTo = (other: Pile): number =>
    Math.abs(layout.piles[other].spots[0]!.x - layout.piles[pile].spots[0]!.x);
  return row.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best));
}

import { FANS, PILES, type Fan, type Pile } from '../../../src/engine/piles';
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
 * `borrowed` some of the table's height, the piles close up but keep their arrangement. The crescent has a
 * place for every fan, and the others only for `fans`.
 */
export function layoutFor(size: Size, counts: Counts, borrowed = 0, fans: readonly Fan[] = FANS): Layout {
  const usual = { width: size.width, height: size.height + borrowed };
  const arrange = fitsCrescent(usual) ? crescentLayout : fitsRows(usual, fans) ? rowsLayout : compactLayout;
  return arrange(size, counts, usual, fans);
}

export const isShown = ({ rows }: Layout, pile: Pile): boolean => rows.some((row) => row.includes(pile));

export const shownPiles = (layout: Layout): Pile[] => PILES.filter((pile) => isShown(layout, pile));

export const topSpot = (layout: Layout, pile: Pile): Spot => layout.piles[pile].spots.at(-1)!;

/** The nearest of these piles, if it is within `reach` card widths of the point. */
export function pileNear(
  layout: Layout,
  point: Point,
  reach: number,
  piles: readonly Pile[] = shownPiles(layout),
): Pile | undefined {
  let nearest: Pile | undefined;
  let least = reach * layout.card.width;
  for (const pile of piles) {
    const distance = distanceTo(point, outlineOf(layout.piles[pile], layout.card));
    if (distance <= least) [nearest, least] = [pile, distance];
  }
  return nearest;
}

/**
 * The pile that an arrow key leads to, which is always another. Left and right wrap round in the row. Up and down
 * go to the nearest pile of the next row that is not level with this one.
 */
export function pileBeside({ rows, piles }: Layout, pile: Pile, across: number, down: number): Pile {
  const index = rows.findIndex((row) => row.includes(pile));
  const own = rows[index]!;
  if (down === 0 && own.length > 1) return own.at((own.indexOf(pile) + across) % own.length)!;
  // A fan that is alone in its row is left sideways as it is left up or down.
  const ahead = rows
    .slice(1)
    .map((_, steps) => rows.at((index + (steps + 1) * (down || across)) % rows.length)!);
  const row =
    ahead.find((other) => !other.includes(pile)) ?? ahead[0]!.filter((other) => !own.includes(other));
  const gapTo = (other: Pile): number => Math.abs(piles[other].spots[0]!.x - piles[pile].spots[0]!.x);
  return row.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best));
}

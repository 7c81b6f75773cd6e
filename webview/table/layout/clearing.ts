import type { Pile } from '../../../src/engine/piles';
import { boundsOf, clamp, outlineOf, type Box, type Layout, type Point, type Size } from './geometry';
import { shownPiles } from './layout';

/** In pixels: what a popup keeps from a pile. */
const GAP = 4;

export const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const boxOf = (layout: Layout, pile: Pile): Box =>
  boundsOf(outlineOf(layout.piles[pile], layout.card));

/**
 * A place within `page` for a popup that covers none of `keep`, if there is one. Of such places it takes one that
 * is close to `near`, and covers little of the other piles and of `spare`. All is measured from the table's corner.
 */
export function clearing(
  layout: Layout,
  size: Size,
  { page, near, keep, spare }: { page: Box; near: Point; keep: readonly Box[]; spare: readonly Box[] },
): Point | undefined {
  const others = [...shownPiles(layout).map((pile) => boxOf(layout, pile)), ...spare];
  // The best place touches something on each axis, or is level with `near`.
  const stops = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    const beside = [...keep, ...others].flatMap((box) => [
      box[axis] - size[side] - GAP,
      box[axis] + box[side] + GAP,
    ]);
    const last = page[axis] + page[side] - size[side];
    const all = [near[axis] - size[side] / 2, page[axis], last, ...beside];
    return [...new Set(all.map((stop) => Math.round(clamp(stop, page[axis], last))))];
  };
  let best: Point | undefined;
  let least = Infinity;
  const ys = stops('y', 'height');
  for (const x of stops('x', 'width')) {
    for (const y of ys) {
      const box = { x, y, ...size };
      if (keep.some((kept) => overlap(box, kept) > 0)) continue;
      const covered = others.reduce((sum, other) => sum + overlap(box, other), 0);
      const distance = Math.hypot(x + size.width / 2 - near.x, y + size.height / 2 - near.y);
      const cost = distance + covered / layout.card.width;
      if (cost < least) [best, least] = [{ x, y }, cost];
    }
  }
  return best;
}

import type { JSX } from 'preact';
import { isFan } from '../../../src/engine/piles';
import { along, type Layout } from '../layout/geometry';
import { topSpot } from '../layout/layout';
import type { Scene } from '../scene';
import { arrowOf } from './arrow-ends';

/** Joins the two ends of the move that a hint, a lesson or a review points at. */
export function Arrow({ scene, layout }: { scene: Scene; layout: Layout }): JSX.Element | null {
  const ends = arrowOf(scene.snapshot);
  const { drag, previewing } = scene.hand;
  if (!ends || drag || previewing) return null;
  const [from, to] = ends;
  const { width, height } = layout.card;
  const drop = Math.min(width, height) * 0.25;
  const [start, end] = [along(topSpot(layout, from), drop), along(topSpot(layout, to), drop)];
  // Between two fans it sags into the hollow, clear of the indexes on the way.
  const sag = isFan(from) && isFan(to) ? width * 0.8 + Math.abs(end.x - start.x) * 0.15 : 0;
  const bend = {
    x: (start.x + end.x) / 2,
    y: (sag ? Math.max(start.y, end.y) : (start.y + end.y) / 2) + sag,
  };
  const heading = Math.atan2(end.y - bend.y, end.x - bend.x);
  const barb = (turn: number): string =>
    `${end.x - Math.cos(heading + turn) * width * 0.26} ${end.y - Math.sin(heading + turn) * width * 0.26}`;
  const path = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}M${barb(0.5)}L${end.x} ${end.y}L${barb(-0.5)}`;
  return (
    <svg class="arrow" aria-hidden="true">
      <path class="arrow-edge" d={path} />
      <path d={path} />
    </svg>
  );
}

import { clearing } from '../layout/clearing';
import type { Box, Layout, Point } from '../layout/geometry';

/** Moves a popup to where it covers none of `keep`, close to `near`. Returns false if there is no such place. */
export function placeClear(popup: HTMLElement, layout: Layout, near: Point, keep: readonly Box[]): boolean {
  const { x, y } = document.querySelector('.board')!.getBoundingClientRect();
  const page = { x: 2 - x, y: 2 - y, width: innerWidth - 4, height: innerHeight - 4 };
  const size = { width: popup.offsetWidth, height: popup.offsetHeight };
  const place = clearing(layout, size, { page, near, keep, spare: [{ ...page, y: layout.height }] });
  popup.style.left = place ? `${x + place.x}px` : '';
  popup.style.top = place ? `${y + place.y}px` : '';
  return place !== undefined;
}

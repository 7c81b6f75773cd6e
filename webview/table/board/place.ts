import type { Point, Size, Spot } from '../layout/geometry';

export const px = (value: number): string => `${Math.round(value * 10) / 10}px`;

/** The style that centres a thing of this size on a spot, inside a box with this origin. */
export const placeAt = (spot: Spot, { width, height }: Size, origin: Point): Record<string, string> => ({
  left: px(spot.x - width / 2 - origin.x),
  top: px(spot.y - height / 2 - origin.y),
  width: px(width),
  height: px(height),
  rotate: `${spot.angle}deg`,
});

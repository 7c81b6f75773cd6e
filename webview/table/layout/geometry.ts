import type { Pile } from '../../../src/engine/piles';
import { CARD_RATIO, INDEX_STRIP, detailFor, type Detail } from '../../cards/metrics';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The centre of a card, and its tilt in degrees. */
export interface Spot extends Point {
  readonly angle: number;
}

export interface PileLayout {
  /** One for each card, bottom to top. An emptied fan keeps one, for its marker. */
  readonly spots: readonly Spot[];
  /** Too long for every index to show. */
  readonly cramped: boolean;
}

export interface Metrics extends Size {
  readonly detail: Detail;
  /** The height of a fan's number or a foundation's caption. */
  readonly label: number;
  /** How much of a card's top shows its index, and how much of it an uncrowded fan leaves uncovered. */
  readonly strip: number;
  readonly step: number;
}

export interface Layout extends Size {
  readonly shape: 'crescent' | 'rows' | 'beside';
  /** How far from the left the fans' part of the table reaches. A win is celebrated there. */
  readonly fansWidth: number;
  readonly card: Metrics;
  readonly piles: Readonly<Record<Pile, PileLayout>>;
  /**
   * The piles as the eye finds them: rows from the top, each from the left. A fan that is level with two rows of
   * foundations is in both. A closed fan that is left out is in none.
   */
  readonly rows: readonly (readonly Pile[])[];
}

/** An upright rectangle; `x` and `y` are its top left corner. */
export interface Box extends Point, Size {}

export type Counts = Readonly<Record<Pile, number>>;

/** The narrowest card whose index is 11 px high. */
export const MIN_CARD_WIDTH = 47;
/** Every index of a fan this long can be read. */
export const READABLE_FAN = 15;
/** The step of an uncrowded fan, as a share of the card's width: the art below the index starts here. */
const EASY_STEP = 0.335;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function metricsFor(cardWidth: number): Metrics {
  const width = Math.floor(cardWidth);
  const detail = detailFor(width);
  return {
    width,
    height: Math.round(width * CARD_RATIO),
    detail,
    label: Math.round(Math.max(15, width * 0.22)),
    strip: INDEX_STRIP[detail] * width,
    step: EASY_STEP * width,
  };
}

export const easyLength = (count: number, card: Metrics): number =>
  card.height + Math.max(0, count - 1) * card.step;

export const readableLength = (count: number, card: Metrics): number =>
  card.height + Math.max(0, count - 1) * card.strip;

/** A point this far down a fan's axis. */
export const along = ({ x, y, angle }: Spot, distance: number): Spot => ({
  x: x - Math.sin(radians(angle)) * distance,
  y: y + Math.cos(radians(angle)) * distance,
  angle,
});

/** A fan that starts at `head`, the middle of its first card's upper edge, and has this much room. */
export function cascade(head: Spot, count: number, room: number, card: Metrics): PileLayout {
  const step = count > 1 ? (Math.min(room, easyLength(count, card)) - card.height) / (count - 1) : 0;
  return {
    spots: Array.from({ length: Math.max(1, count) }, (_, i) => along(head, card.height / 2 + i * step)),
    cramped: room < readableLength(count, card) - 0.5,
  };
}

/** How much of a column's room its upper fan gets: `usual`, unless one of the two needs more to be read. */
export function upperShare(
  room: number,
  usual: number,
  counts: readonly [number, number],
  card: Metrics,
): number {
  const [upper, lower] = [readableLength(counts[0], card), readableLength(counts[1], card)];
  if (upper + lower <= room) return clamp(usual, upper, room - lower);
  return upper > lower ? Math.max(room / 2, room - lower) : Math.min(room / 2, upper);
}

export const stack = (centre: Point, count: number): PileLayout => ({
  spots: new Array<Spot>(count).fill({ x: Math.round(centre.x), y: Math.round(centre.y), angle: 0 }),
  cramped: false,
});

/** The tilted rectangle that a pile covers. */
export function outlineOf({ spots }: PileLayout, card: Metrics): Spot & Size {
  const [first, last] = [spots[0]!, spots.at(-1)!];
  const span = Math.hypot(last.x - first.x, last.y - first.y);
  return { ...along(first, span / 2), width: card.width, height: span + card.height };
}

/** The box around a tilted rectangle. */
export function boundsOf({ x, y, angle, width, height }: Spot & Size): Box {
  const [sin, cos] = [Math.abs(Math.sin(radians(angle))), Math.cos(radians(angle))];
  const size = { width: width * cos + height * sin, height: width * sin + height * cos };
  return { x: x - size.width / 2, y: y - size.height / 2, ...size };
}

/** How far a point is from a tilted rectangle: 0 inside it. */
export function distanceTo(point: Point, { x, y, angle, width, height }: Spot & Size): number {
  const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
  const across = (point.x - x) * cos + (point.y - y) * sin;
  const down = (point.y - y) * cos - (point.x - x) * sin;
  return Math.hypot(Math.max(0, Math.abs(across) - width / 2), Math.max(0, Math.abs(down) - height / 2));
}

import { DEALT_FAN_SIZE } from '../../../src/engine/deal';
import { FANS, FOUNDATIONS, isFan, mapPiles, type Fan } from '../../../src/engine/piles';
import {
  MIN_CARD_WIDTH,
  READABLE_FAN,
  along,
  cascade,
  clamp,
  easyLength,
  metricsFor,
  readableLength,
  stack,
} from './geometry';
import type { Counts, Layout, PileLayout, Size } from './geometry';

// Lengths are in card widths.
const FAN_PITCH = { least: 1.11, most: 1.45 };
const SIDE_MARGIN = 0.22;
const PAIR_PITCH = 1.07;
const SUIT_PITCH = 2.42;
/** From the top of a long fan to the bottom of a foundation's caption. */
const COLUMN_HEIGHT = 7.95;
/** In degrees, at the horns. More would let two long neighbours run into each other. */
const TILT = 10;
/** 1 would be half an ellipse, whose ends hang straight down. */
const ROUNDNESS = 0.72;
/** The deepest that the arch gets, as a share of its span. */
const MAX_DEPTH = 0.48;

/** In pixels: a fan of ten over a foundation. In a lower panel cut cards serve better. */
const LEAST_HEIGHT = 340;

const GAPS = FANS.length - 1;

const widestCard = (width: number): number => width / (GAPS * FAN_PITCH.least + 1 + 2 * SIDE_MARGIN);

export const fitsCrescent = ({ width, height }: Size): boolean =>
  widestCard(width) >= MIN_CARD_WIDTH && width >= height && height >= LEAST_HEIGHT;

/** 0 at the crown, 1 at the horns; `side` runs from -1 to 1. */
const depthAt = (side: number): number =>
  (1 - Math.sqrt(1 - ROUNDNESS * side * side)) / (1 - Math.sqrt(1 - ROUNDNESS));

/** The fans hang from an arch, and the foundations lie in its hollow. */
export function crescentLayout(size: Size, counts: Counts, usual: Size): Layout {
  const card = metricsFor(clamp(usual.height / COLUMN_HEIGHT, MIN_CARD_WIDTH, widestCard(size.width)));
  const margin = card.width * 0.12;
  const [ceiling, floor] = [margin + card.label, size.height - margin - card.width * 0.08];
  const span = Math.min(size.width - (1 + 2 * SIDE_MARGIN) * card.width, GAPS * FAN_PITCH.most * card.width);
  // The rotation preview lays one more card on each fan.
  const dealtLength = easyLength(DEALT_FAN_SIZE + 1, card);
  const depth = Math.min(floor - ceiling - dealtLength, span * MAX_DEPTH);
  const crown = ceiling + (floor - ceiling - dealtLength - depth) * 0.4;

  const captions = card.label * 1.4;
  const inHollow = crown + (depth + dealtLength) * 0.7;
  const belowLongFan = ceiling + readableLength(READABLE_FAN, card) + captions + margin;
  const foundationTop = Math.min(Math.max(inHollow, belowLongFan), size.height - card.height - captions);
  const foundationsReach = (1.5 * SUIT_PITCH + PAIR_PITCH / 2 + 0.5) * card.width;

  const fanLayout = (fan: Fan): PileLayout => {
    const side = (2 * FANS.indexOf(fan)) / GAPS - 1;
    const head = { x: (size.width + side * span) / 2, y: crown + depth * depthAt(side), angle: side * TILT };
    const foot = along(head, floor - head.y);
    const isOverFoundations = Math.abs(foot.x - size.width / 2) < foundationsReach + card.width * 0.6;
    const room = (isOverFoundations ? foundationTop - captions - margin : floor) - head.y;
    // A long fan backs up its own axis, and stays on the table.
    const rise = clamp(readableLength(counts[fan], card) - room, 0, head.y - ceiling);
    const raised = along(head, -rise);
    const x = clamp(raised.x, card.width * 0.52, size.width - card.width * 0.52);
    return cascade({ ...raised, x }, counts[fan], room + rise, card);
  };

  const piles = mapPiles((pile) => {
    if (isFan(pile)) return fanLayout(pile);
    const index = FOUNDATIONS.indexOf(pile);
    const offset = ((index >> 1) - 1.5) * SUIT_PITCH + ((index & 1) - 0.5) * PAIR_PITCH;
    return stack(
      { x: size.width / 2 + offset * card.width, y: foundationTop + card.height / 2 },
      counts[pile],
    );
  });
  return { ...size, shape: 'crescent', fansWidth: size.width, card, piles, rows: [FANS, FOUNDATIONS] };
}

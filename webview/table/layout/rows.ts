import { DEALT_FAN_SIZE } from '../../../src/engine/deal';
import { FANS, FOUNDATIONS, isFan, mapPiles, type Fan, type Foundation } from '../../../src/engine/piles';
import { MIN_CARD_WIDTH, cascade, easyLength, metricsFor, stack, upperShare } from './geometry';
import type { Counts, Layout, PileLayout, Size } from './geometry';

const COLUMNS = FANS.length / 2;
const MARGIN = 4;
// Lengths are in card widths.
const PITCH = { least: 1.085, most: 1.5 };
/**
 * Where the foundations lie: the table's width in columns, the height of a long fan and a dealt one,
 * and the pixels below which cut cards serve better.
 */
const ABOVE = { columns: COLUMNS, height: 11.9, leastHeight: 500 };
const BESIDE = { columns: COLUMNS * 1.5 + 0.25, height: 9.5, leastHeight: 400 };

const widestCard = ({ width }: Size, columns: number): number => (width - 2 * MARGIN) / columns / PITCH.least;

const isBesideAt = (size: Size): boolean =>
  size.height < MIN_CARD_WIDTH * ABOVE.height && widestCard(size, BESIDE.columns) >= MIN_CARD_WIDTH;

export function fitsRows(size: Size): boolean {
  const { columns, leastHeight } = isBesideAt(size) ? BESIDE : ABOVE;
  return widestCard(size, columns) >= MIN_CARD_WIDTH && size.height >= leastHeight;
}

/** Two rows of fans, with the foundations above them or, in a low panel, beside them. */
export function rowsLayout(available: Size, counts: Counts, usual: Size): Layout {
  const isBeside = isBesideAt(usual);
  const { columns, height: columnHeight } = isBeside ? BESIDE : ABOVE;
  const widest = widestCard(available, columns);
  const card = metricsFor(Math.min(widest, Math.max(MIN_CARD_WIDTH, usual.height / columnHeight)));
  const pitch = Math.min(widest * PITCH.least, card.width * PITCH.most);
  const columnX = (column: number): number =>
    Math.round(available.width / 2 + (column - (columns - 1) / 2) * pitch);

  const captions = card.label * 1.4;
  const foundationRow = 2 * captions + card.height + MARGIN;
  const ceiling = (isBeside ? 0 : foundationRow) + card.label + MARGIN;
  const between = card.label + MARGIN;
  const { height } = available;
  const shared = height - MARGIN - ceiling - between;
  const usualRoom = Math.min(shared / 2, easyLength(2 * DEALT_FAN_SIZE, card));

  // The two fans of a column share its height as they need it.
  const fanLayout = (fan: Fan): PileLayout => {
    const index = FANS.indexOf(fan);
    const column = index % COLUMNS;
    const pair = [counts[FANS[column]!], counts[FANS[column + COLUMNS]!]] as const;
    const upperRoom = upperShare(shared, usualRoom, pair, card);
    const [y, room] =
      index < COLUMNS ? [ceiling, upperRoom] : [ceiling + upperRoom + between, shared - upperRoom];
    return cascade({ x: columnX(column), y, angle: 0 }, counts[fan], room, card);
  };

  const half = FOUNDATIONS.length / 2;
  const foundationLayout = (foundation: Foundation): PileLayout => {
    const index = FOUNDATIONS.indexOf(foundation);
    const towardsPartner = ((index & 1 ? -1 : 1) * (pitch - card.width * 1.04)) / 2;
    const x = columnX(isBeside ? columns - half + (index % half) : index) + towardsPartner;
    const y = isBeside
      ? height / 2 + (index < half ? -0.5 : 0.5) * foundationRow
      : MARGIN + captions + card.height / 2;
    return stack({ x, y }, counts[foundation]);
  };

  const piles = mapPiles((pile) => (isFan(pile) ? fanLayout(pile) : foundationLayout(pile)));
  const [upper, lower] = [FANS.slice(0, COLUMNS), FANS.slice(COLUMNS)];
  const rows = isBeside
    ? [
        [...upper, ...FOUNDATIONS.slice(0, half)],
        [...lower, ...FOUNDATIONS.slice(half)],
      ]
    : [FOUNDATIONS, upper, lower];
  const fansWidth = isBeside ? columnX(COLUMNS - 0.5) : available.width;
  return {
    width: available.width,
    height,
    shape: isBeside ? 'beside' : 'rows',
    fansWidth,
    card,
    piles,
    rows,
  };
}

import { DEALT_FAN_SIZE } from '../../../src/engine/deal';
import { FANS, FOUNDATIONS, isFan, mapPiles, type Fan, type Foundation } from '../../../src/engine/piles';
import { MIN_CARD_WIDTH, cascade, easyLength, metricsFor, readableLength, stack } from './geometry';
import type { Counts, Layout, PileLayout, Size } from './geometry';

const COLUMNS = FANS.length / 2;
const MARGIN = 4;
// Lengths are in card widths.
const PITCH = { least: 1.085, most: 1.5 };
/** Where the foundations lie: the table's width in columns, and the height of a long fan and a dealt one. */
const ABOVE = { columns: COLUMNS, height: 11.9 };
const BESIDE = { columns: COLUMNS * 1.5 + 0.25, height: 9.5 };

const widestCard = ({ width }: Size, columns: number): number => (width - 2 * MARGIN) / columns / PITCH.least;

/** Two rows of fans, with the foundations above them or, in a low panel, beside them. */
export function rowsLayout(available: Size, counts: Counts): Layout {
  const isBeside =
    available.height < MIN_CARD_WIDTH * ABOVE.height &&
    widestCard(available, BESIDE.columns) >= MIN_CARD_WIDTH;
  const { columns, height: columnHeight } = isBeside ? BESIDE : ABOVE;
  const widest = widestCard(available, columns);
  const card = metricsFor(Math.min(widest, Math.max(MIN_CARD_WIDTH, available.height / columnHeight)));
  const pitch = Math.min(widest * PITCH.least, card.width * PITCH.most);
  const columnX = (column: number): number =>
    Math.round(available.width / 2 + (column - (columns - 1) / 2) * pitch);

  const captions = card.label * 1.4;
  const foundationRow = 2 * captions + card.height + MARGIN;
  const ceiling = (isBeside ? 0 : foundationRow) + card.label + MARGIN;
  const between = card.label + MARGIN;
  // Below this the table scrolls, rather than hide an index of a fresh deal.
  const height = Math.max(
    available.height,
    ceiling + 2 * readableLength(DEALT_FAN_SIZE + 1, card) + between + MARGIN,
  );
  const shared = height - MARGIN - ceiling - between;
  const usualRoom = Math.min(shared / 2, easyLength(2 * DEALT_FAN_SIZE, card));

  // The two fans of a column share its height as they need it.
  const fanLayout = (fan: Fan): PileLayout => {
    const index = FANS.indexOf(fan);
    const column = index % COLUMNS;
    const upper = readableLength(counts[FANS[column]!], card);
    const lower = readableLength(counts[FANS[column + COLUMNS]!], card);
    const fairRoom = upper > lower ? Math.max(shared / 2, shared - lower) : Math.min(shared / 2, upper);
    const upperRoom =
      upper + lower > shared ? fairRoom : Math.min(Math.max(usualRoom, upper), shared - lower);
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

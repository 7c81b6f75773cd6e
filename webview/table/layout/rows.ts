import { DEALT_FAN_SIZE } from '../../../src/engine/deal';
import { FANS, FOUNDATIONS, isFan, mapPiles, type Fan } from '../../../src/engine/piles';
import { MIN_CARD_WIDTH, cascade, easyLength, metricsFor, readableLength, stack } from './geometry';
import type { Counts, Layout, PileLayout, Size } from './geometry';

const COLUMNS = FANS.length / 2;
// Lengths are in card widths.
const PITCH = { least: 1.085, most: 1.5 };
/** The foundations, a long fan and a dealt one. */
const COLUMN_HEIGHT = 11.6;
const MARGIN = 4;

/** The foundations above two rows of fans. The two fans of a column share its height as they need it. */
export function rowsLayout(available: Size, counts: Counts): Layout {
  const widest = (available.width - 2 * MARGIN) / COLUMNS;
  const card = metricsFor(
    Math.min(widest / PITCH.least, Math.max(MIN_CARD_WIDTH, available.height / COLUMN_HEIGHT)),
  );
  const pitch = Math.min(widest, card.width * PITCH.most);
  const columnX = (column: number): number =>
    Math.round(available.width / 2 + (column - (COLUMNS - 1) / 2) * pitch);

  const captions = card.label * 1.4;
  const ceiling = 2 * captions + card.height + card.label + 2 * MARGIN;
  const between = card.label + MARGIN;
  // Below this the table scrolls, rather than hide an index of a fresh deal.
  const height = Math.max(
    available.height,
    ceiling + 2 * readableLength(DEALT_FAN_SIZE + 1, card) + between + MARGIN,
  );
  const shared = height - MARGIN - ceiling - between;
  const usualRoom = Math.min(shared / 2, easyLength(2 * DEALT_FAN_SIZE, card));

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

  const piles = mapPiles((pile) => {
    if (isFan(pile)) return fanLayout(pile);
    const column = FOUNDATIONS.indexOf(pile);
    const towardsPartner = ((column & 1 ? -1 : 1) * (pitch - card.width * 1.04)) / 2;
    return stack(
      { x: columnX(column) + towardsPartner, y: MARGIN + captions + card.height / 2 },
      counts[pile],
    );
  });
  const rows = [FOUNDATIONS, FANS.slice(0, COLUMNS), FANS.slice(COLUMNS)];
  return { width: available.width, height, shape: 'rows', card, piles, rows };
}

import { DEALT_FAN_SIZE } from '../../../src/engine/deal';
import { FOUNDATIONS, type Fan, type Foundation } from '../../../src/engine/piles';
import { MIN_CARD_WIDTH, cascade, easyLength, metricsFor, stack, upperShare } from './geometry';
import type { Counts, Layout, PileLayout, Size } from './geometry';
import { columnsOf, fanColumns, pilesOf, rowsOf, type Arrangement } from './grid';

const MARGIN = 4;
// Lengths are in card widths.
const PITCH = { least: 1.085, most: 1.5 };
/** In columns: between the fans and the foundations beside them. */
const DIVIDE = 0.25;

interface Plan extends Arrangement {
  /** That of a long fan, and of what lies above or below it. */
  readonly height: number;
  /** In pixels: below this cut cards serve better. */
  readonly leastHeight: number;
}

/** Of those with equally large cards, the first is taken. */
const PLANS: readonly Plan[] = [
  { fanRows: 1, beside: 4, height: 6.6, leastHeight: 310 },
  { fanRows: 1, beside: 0, height: 9, leastHeight: 420 },
  { fanRows: 2, beside: 4, height: 9.5, leastHeight: 400 },
  { fanRows: 2, beside: 0, height: 11.9, leastHeight: 500 },
];

/** The table's width in columns. */
const columnsIn = (fans: readonly Fan[], plan: Plan): number =>
  plan.beside
    ? fanColumns(fans, plan) + DIVIDE + plan.beside
    : Math.max(fanColumns(fans, plan), FOUNDATIONS.length);

const widestCard = ({ width }: Size, columns: number): number => (width - 2 * MARGIN) / columns / PITCH.least;

const cardWidth = (size: Size, fans: readonly Fan[], plan: Plan): number =>
  Math.min(widestCard(size, columnsIn(fans, plan)), Math.max(MIN_CARD_WIDTH, size.height / plan.height));

/** The plan with the largest cards, if any has room for whole ones. */
const bestPlan = (size: Size, fans: readonly Fan[]): Plan | undefined =>
  PLANS.filter(
    (plan) => size.height >= plan.leastHeight && cardWidth(size, fans, plan) >= MIN_CARD_WIDTH,
  ).sort((a, b) => cardWidth(size, fans, b) - cardWidth(size, fans, a))[0];

export const fitsRows = (size: Size, fans: readonly Fan[]): boolean => bestPlan(size, fans) !== undefined;

/** One or two rows of fans, with the foundations above them or, in a low panel, beside them. */
export function rowsLayout(
  { width, height }: Size,
  counts: Counts,
  usual: Size,
  fans: readonly Fan[],
): Layout {
  const plan = bestPlan(usual, fans)!;
  const { beside } = plan;
  const columns = columnsIn(fans, plan);
  const card = metricsFor(cardWidth(usual, fans, plan));
  const pitch = Math.min(widestCard(usual, columns) * PITCH.least, card.width * PITCH.most);
  const columnX = (column: number): number => Math.round(width / 2 + (column - (columns - 1) / 2) * pitch);
  const centred = (count: number): number => (columns - count) / 2;

  const captions = card.label * 1.4;
  const foundationRow = 2 * captions + card.height + MARGIN;
  const ceiling = (beside ? 0 : foundationRow) + card.label + MARGIN;
  const between = card.label + MARGIN;
  const shared = height - MARGIN - ceiling - between;
  const usualRoom = Math.min(shared / 2, easyLength(2 * DEALT_FAN_SIZE, card));

  // The two fans of a column share its height as they need it.
  const placedFans = columnsOf(fans, plan).flatMap(([upper, lower], column, { length }) => {
    const x = columnX(beside ? column : centred(length) + column);
    const place = (fan: Fan, y: number, room: number): [Fan, PileLayout] => [
      fan,
      cascade({ x, y, angle: 0 }, counts[fan], room, card),
    ];
    if (!lower) return [place(upper, ceiling, shared + between)];
    const upperRoom = upperShare(shared, usualRoom, [counts[upper], counts[lower]], card);
    return [
      place(upper, ceiling, upperRoom),
      place(lower, ceiling + upperRoom + between, shared - upperRoom),
    ];
  });

  // Beside one row of fans, the foundations stay up where its cards are.
  const middle = plan.fanRows === 1 ? MARGIN + foundationRow : height / 2;
  const foundationLayout = (foundation: Foundation): PileLayout => {
    const index = FOUNDATIONS.indexOf(foundation);
    const towardsPartner = ((index & 1 ? -1 : 1) * (pitch - card.width * 1.04)) / 2;
    const column = beside ? columns - beside + (index % beside) : centred(FOUNDATIONS.length) + index;
    const y = beside
      ? middle + (index < beside ? -0.5 : 0.5) * foundationRow
      : MARGIN + captions + card.height / 2;
    return stack({ x: columnX(column) + towardsPartner, y }, counts[foundation]);
  };

  return {
    width,
    height,
    shape: beside ? 'beside' : 'rows',
    fansWidth: beside ? columnX(fanColumns(fans, plan) - 0.5) : width,
    card,
    piles: pilesOf([...placedFans, ...FOUNDATIONS.map((pile) => [pile, foundationLayout(pile)] as const)]),
    rows: rowsOf(fans, plan),
  };
}

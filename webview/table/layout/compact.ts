import { DEALT_FAN_SIZE } from '../../../src/engine/deal';
import { FOUNDATIONS, type Fan, type Foundation } from '../../../src/engine/piles';
import { LEAST_CUT, stripFor } from '../../cards/cut';
import { READABLE_FAN, cascade, clamp, easyLength, stack, upperShare } from './geometry';
import type { Counts, Layout, Metrics, PileLayout, Size } from './geometry';
import { columnsOf, fanColumns, pilesOf, rowsOf, type Arrangement } from './grid';

// Lengths are in pixels.
const MARGIN = 3;
const GAP = { least: 3, most: 18 };
/** Between the fans and the foundations beside them. */
const DIVIDE = 6;
const LABEL = 13;
/** What a row of foundations needs besides its cards: a caption or a meeting point's handle, and a gap. */
const CAPTION = 20;
/** The `lowest` card is its index alone, and a `pictured` one has just room for its picture too. */
const CARD = { widest: 50, lowest: 17, pictured: 34, ratio: 1.3, strip: 16, step: 20 };

/** Of those that serve equally well, the first is taken. The last is the narrowest. */
const ARRANGEMENTS: readonly Arrangement[] = [
  { fanRows: 1, beside: 4 },
  { fanRows: 2, beside: 4 },
  { fanRows: 1, beside: 2 },
  { fanRows: 2, beside: 2 },
  { fanRows: 1, beside: 0 },
  { fanRows: 2, beside: 0 },
];

/** The cards in a column of one fan, or two, that the usual size of card leaves room for. */
const USUAL_COLUMN = { 1: 10, 2: 15 };

interface Grid extends Arrangement {
  readonly columns: number;
  readonly pitch: number;
  readonly cardWidth: number;
  readonly tallestCard: number;
  /** More than the table's height if a fresh deal would not fit. The table then scrolls. */
  readonly height: number;
  readonly ceiling: number;
  /** The height that the cards of a column share. */
  readonly room: number;
}

function gridFor(size: Size, fans: readonly Fan[], arrangement: Arrangement): Grid {
  const { fanRows, beside } = arrangement;
  const columns = fanColumns(fans, arrangement);
  const across = beside ? columns + beside : Math.max(columns, FOUNDATIONS.length);
  const widest = (size.width - 2 * MARGIN - (beside && DIVIDE)) / across;
  const cardWidth = Math.floor(Math.min(widest - GAP.least, CARD.widest));
  const foundationRows = beside && FOUNDATIONS.length / beside;
  const ceiling = (beside ? 1 : CAPTION + CARD.pictured + MARGIN) + LABEL;
  const spent = ceiling + (fanRows - 1) * (LABEL + MARGIN) + MARGIN;
  const dealt = fanRows * (CARD.lowest + (DEALT_FAN_SIZE - 1) * LEAST_CUT.strip);
  const height = Math.max(size.height, spent + dealt, foundationRows * (CAPTION + CARD.lowest) + MARGIN);
  const foundationRoom = beside ? (height - MARGIN) / foundationRows - CAPTION : CARD.pictured;
  const tallestCard = Math.min(cardWidth * CARD.ratio, foundationRoom);
  const pitch = Math.min(widest, cardWidth + GAP.most);
  return { fanRows, beside, columns, pitch, cardWidth, tallestCard, height, ceiling, room: height - spent };
}

/** Cards keep one size until a column holds more than usual. Then the index shrinks, and then the picture. */
function cardFor({ fanRows, room, cardWidth: width, tallestCard }: Grid, fullestColumn: number): Metrics {
  const heightWith = (cards: number, strip: number): number => (room - (cards - fanRows) * strip) / fanRows;
  const usual = USUAL_COLUMN[fanRows];
  const tallest = clamp(
    heightWith(usual, LEAST_CUT.strip + 1),
    Math.min(CARD.pictured, tallestCard),
    tallestCard,
  );
  const height = Math.floor(clamp(heightWith(fullestColumn, LEAST_CUT.strip), CARD.lowest, tallest));
  const widestStrip = Math.floor((room - fanRows * height) / (Math.max(usual, fullestColumn) - fanRows));
  const strip = Math.min(stripFor(width), clamp(widestStrip, LEAST_CUT.strip, CARD.strip));
  return { width, height, detail: 'cut', label: LABEL, strip, step: Math.min(CARD.step, height) };
}

/** What counts, in order: an index that fits, no scrolling, long fans, large cards. */
function bestArrangement(size: Size, fans: readonly Fan[]): Arrangement {
  const merit = (grid: Grid): number => {
    const { fanRows, room, height } = grid;
    const longestFan =
      (room - fanRows * CARD.lowest) / LEAST_CUT.strip + 1 - (fanRows - 1) * (DEALT_FAN_SIZE - 1);
    const card = cardFor(grid, 0);
    return (size.height - height) * 1e6 + Math.min(READABLE_FAN, longestFan) * 1e4 + card.width * card.height;
  };
  const grids = ARRANGEMENTS.map((arrangement) => gridFor(size, fans, arrangement));
  const wideEnough = grids.filter(({ cardWidth }) => cardWidth >= LEAST_CUT.width);
  return wideEnough.sort((a, b) => merit(b) - merit(a))[0] ?? grids.at(-1)!;
}

/** For a small panel: one or two rows of fans, whose cards are cut down as far as their index. */
export function compactLayout(size: Size, counts: Counts, usual: Size, fans: readonly Fan[]): Layout {
  const grid = gridFor(size, fans, bestArrangement(usual, fans));
  const { beside, columns, pitch, height, ceiling, room } = grid;
  const fansByColumn = columnsOf(fans, grid);
  const lengthOf = (fan?: Fan): number => (fan ? Math.max(1, counts[fan]) : 0);
  const card = cardFor(
    grid,
    Math.max(...fansByColumn.map(([upper, lower]) => lengthOf(upper) + lengthOf(lower))),
  );
  const left = (size.width - (columns + beside) * pitch - (beside && DIVIDE)) / 2;
  // A card's edges fall on whole pixels.
  const centreOf = (column: number, shift = 0): number =>
    Math.round(left + (column + 0.5) * pitch + shift - card.width / 2) + card.width / 2;

  const usualRoom = Math.floor(Math.min(room / 2, easyLength(2 * DEALT_FAN_SIZE, card)));
  const placedFans = fansByColumn.flatMap(([upper, lower], column) => {
    const place = (fan: Fan, y: number, own: number): [Fan, PileLayout] => [
      fan,
      cascade({ x: centreOf(column), y, angle: 0 }, counts[fan], own, card),
    ];
    if (!lower) return [place(upper, ceiling, height - MARGIN - ceiling)];
    const upperRoom = upperShare(room, usualRoom, [lengthOf(upper), lengthOf(lower)], card);
    return [
      place(upper, ceiling, upperRoom),
      place(lower, ceiling + upperRoom + LABEL + MARGIN, room - upperRoom),
    ];
  });

  const foundationRows = beside ? FOUNDATIONS.length / beside : 1;
  const rowHeight = Math.min((height - MARGIN) / foundationRows, grid.tallestCard + 2 * CAPTION);
  const foundationLayout = (foundation: Foundation): PileLayout => {
    const index = FOUNDATIONS.indexOf(foundation);
    const towardsPartner = ((index & 1 ? -1 : 1) * (pitch - card.width - 2)) / 2;
    const x = beside
      ? centreOf(columns + (index % beside), DIVIDE + towardsPartner)
      : centreOf((columns - FOUNDATIONS.length) / 2 + index, towardsPartner);
    const top = Math.round(CAPTION - 1 + (beside && Math.floor(index / beside) * rowHeight));
    return stack({ x, y: top + card.height / 2 }, counts[foundation]);
  };

  return {
    width: size.width,
    height,
    shape: beside ? 'beside' : 'rows',
    fansWidth: beside ? left + columns * pitch : size.width,
    card,
    piles: pilesOf([...placedFans, ...FOUNDATIONS.map((pile) => [pile, foundationLayout(pile)] as const)]),
    rows: rowsOf(fans, grid),
  };
}

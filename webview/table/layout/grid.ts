// What the two grid layouts have in common.
import { FOUNDATIONS, mapPiles, type Fan, type Pile } from '../../../src/engine/piles';
import { stack, type Layout, type PileLayout } from './geometry';

export interface Arrangement {
  readonly fanRows: 1 | 2;
  /** The foundations' columns beside the fans. With none they lie in a row above. */
  readonly beside: 0 | 2 | 4;
}

/** A fan that is left out is not drawn, but every pile has a spot. */
const NOWHERE = stack({ x: 0, y: 0 }, 1);

/** The last row may be shorter. */
const inRows = <T>(items: readonly T[], length: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, row) =>
    items.slice(row * length, (row + 1) * length),
  );

export const fanColumns = (fans: readonly Fan[], { fanRows }: Arrangement): number =>
  Math.ceil(fans.length / fanRows);

/** Each column's upper fan, and its lower one if it has one. */
export function columnsOf(fans: readonly Fan[], arrangement: Arrangement): [upper: Fan, lower?: Fan][] {
  const [upper, lower] = inRows(fans, fanColumns(fans, arrangement));
  return upper!.map((fan, column) => (lower?.[column] ? [fan, lower[column]] : [fan]));
}

/** Beside the fans, each row of foundations continues the row of fans that is level with it. */
export function rowsOf(fans: readonly Fan[], arrangement: Arrangement): Layout['rows'] {
  const rows = inRows(fans, fanColumns(fans, arrangement));
  if (!arrangement.beside) return [FOUNDATIONS, ...rows];
  return inRows(FOUNDATIONS, arrangement.beside).map((foundations, i, { length }) => [
    ...rows[Math.floor((i * rows.length) / length)]!,
    ...foundations,
  ]);
}

/** All piles, from those that have a place. */
export function pilesOf(placed: readonly (readonly [Pile, PileLayout])[]): Layout['piles'] {
  const places = new Map(placed);
  return mapPiles((pile) => places.get(pile) ?? NOWHERE);
}

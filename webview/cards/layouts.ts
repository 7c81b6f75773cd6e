import { ACE, type Rank } from '../../src/engine/cards';
import type { Detail } from './metrics';
import type { Spot } from './Pip';

const JACK = 11;
const CENTRE = { x: 50, y: 82 };
const SPREAD = { x: 22, y: 37 };

/** The rows, from -1 (top) to 1 (bottom), that hold a pair of pips and those that hold one in the middle. */
const PIP_ROWS: Record<Rank, [pairs: number[], singles: number[]]> = {
  2: [[], [-0.8, 0.8]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-1 / 2]],
  8: [
    [-1, 0, 1],
    [-1 / 2, 1 / 2],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

function numberSpots(rank: Rank): Spot[] {
  const [pairs, singles] = PIP_ROWS[rank]!;
  const size = rank <= 6 ? 23 : 20.5;
  const spot = (column: number, row: number): Spot => ({
    x: CENTRE.x + column * SPREAD.x,
    y: CENTRE.y + row * SPREAD.y,
    size,
    inverted: row > 0,
  });
  return [...pairs.flatMap((row) => [spot(-1, row), spot(1, row)]), ...singles.map((row) => spot(0, row))];
}

/** Where the suit signs go below the index. */
export function pipSpots(rank: Rank, detail: Detail): Spot[] {
  if (rank === ACE) return [{ x: 55, y: 78, size: 38 }];
  if (detail === 'compact') return [rank < JACK ? { ...CENTRE, size: 58 } : { x: 50, y: 103, size: 44 }];
  return rank < JACK ? numberSpots(rank) : [{ x: 50, y: 121, size: 14, cutOut: true }];
}

import { ACE, type Rank } from '../../src/engine/cards';
import type { Picture } from './metrics';
import type { Spot } from './Pip';

export const JACK: Rank = 11;
export const QUEEN: Rank = 12;

const CENTRE = { x: 50, y: 82 };
const SPREAD = { x: 23, y: 36 };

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
  const size = rank <= 6 ? 23 : 19;
  const spot = (column: number, row: number): Spot => ({
    x: CENTRE.x + column * SPREAD.x,
    y: CENTRE.y + row * SPREAD.y,
    size,
  });
  return [...pairs.flatMap((row) => [spot(-1, row), spot(1, row)]), ...singles.map((row) => spot(0, row))];
}

/** Where the suit signs go below the index. */
export function pipSpots(rank: Rank, picture: Picture): Spot[] {
  if (rank === ACE) return [{ x: 56, y: 75, size: picture === 'full' ? 37 : 42 }];
  if (picture === 'compact') return [rank < JACK ? { ...CENTRE, size: 58 } : { x: 50, y: 105, size: 42 }];
  return rank < JACK ? numberSpots(rank) : [{ x: 50, y: 122.5, size: 13.5, cutOut: true }];
}

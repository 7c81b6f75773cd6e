import type { Position } from '../../engine/position';
import { Board, FAN_CELLS } from '../board/board';
import { FAN_COUNT, HOME, NO_FACE, faceAbove, faceBelow, packMove, type PackedMove } from '../board/packed';
import { HashSet } from '../board/zobrist';
import type { Search } from '../search';

/** The limits of what can be done without a rotation. */
export interface Reach {
  /** The fewest cards that each fan ever holds. */
  readonly lowest: readonly number[];
  /** The foundations of each suit, on the board with the most cards home. */
  readonly bestHomes: Uint8Array;
}

const MAX_BOARDS = 200_000;
const WORK_PER_BOARD = 30;
const BOARDS_PER_SLICE = 512;

function movesOn(board: Board): PackedMove[] {
  const moves: PackedMove[] = [];
  for (let fan = 0; fan < FAN_COUNT; fan++) {
    const face = board.top(fan);
    if (face === NO_FACE) continue;
    for (let to = 0; to <= HOME; to++) moves.push(packMove(face, fan, to));
    moves.push(packMove(faceAbove(face), HOME, fan), packMove(faceBelow(face), HOME, fan));
  }
  return moves.filter((move) => board.allows(move));
}

/** Visits every board that card moves reach. Gives nothing if they are too many. */
export function* exploring(position: Position): Search<Reach | undefined> {
  const board = new Board(position);
  const seen = new HashSet();
  const lowest = new Array<number>(FAN_COUNT).fill(Infinity);
  let best = { left: Infinity, homes: board.homes };
  const untried: PackedMove[][] = [];
  for (;;) {
    if (seen.add(board.low, board.high)) {
      if (seen.size > MAX_BOARDS) return undefined;
      if (seen.size % BOARDS_PER_SLICE === 0) yield seen.size * WORK_PER_BOARD;
      board.topCells.forEach((cell, fan) => (lowest[fan] = Math.min(lowest[fan]!, cell - fan * FAN_CELLS)));
      if (board.left < best.left) best = { left: board.left, homes: board.homes.slice() };
      untried.push(movesOn(board));
    }
    while (untried.at(-1)?.length === 0) untried.pop();
    if (untried.length === 0) return { lowest, bestHomes: best.homes };
    board.backTo(untried.length - 1);
    board.make(untried.at(-1)!.pop()!);
  }
}

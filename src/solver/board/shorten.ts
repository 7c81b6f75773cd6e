import type { Position } from '../../engine/position';
import { Board } from './board';
import {
  FAN_COUNT,
  ROTATION,
  faceOfMove,
  packMove,
  sourceOf,
  targetOf,
  type PackedMove,
  type Path,
} from './packed';

const ALL_FANS = (1 << FAN_COUNT) - 1;

/** A bit for each fan that the move changes. */
const fansOf = (move: PackedMove): number =>
  move === ROTATION ? ALL_FANS : ((1 << sourceOf(move)) | (1 << targetOf(move))) & ALL_FANS;

/** How far a move may be brought forward to do without a detour. */
const LOOK_AHEAD = 20;

/**
 * Makes the moves, each as early as the board allows, and says whether it could make them all. Those that
 * share a fan keep their order, but for `free`, which goes at the first chance.
 */
function schedule(board: Board, moves: PackedMove[], free: PackedMove | undefined): boolean {
  for (let made = 0; made < moves.length || free !== undefined;) {
    if (free !== undefined && board.allows(free)) {
      board.make(free);
      free = undefined;
      continue;
    }
    const end = Math.min(moves.length, made + LOOK_AHEAD);
    let next = made;
    for (let waiting = 0; next < end; waiting |= fansOf(moves[next++]!)) {
      if ((waiting & fansOf(moves[next]!)) === 0 && board.allows(moves[next]!)) break;
    }
    if (next === end) return false;
    board.make(moves[next]!);
    for (; next > made; next--) moves[next] = moves[next - 1]!;
    made++;
  }
  return true;
}

/** Joins the move at `index`, which the board is about to make, with the card's next one, if it can. */
function join(board: Board, path: PackedMove[], index: number): boolean {
  const first = path[index]!;
  const face = faceOfMove(first);
  let second = index + 1;
  const movesOn = (move: PackedMove): boolean =>
    faceOfMove(move) === face && sourceOf(move) === targetOf(first);
  while (second < path.length && !movesOn(path[second]!)) second++;
  if (first === ROTATION || second === path.length) return false;
  const [from, to] = [sourceOf(first), targetOf(path[second]!)];
  const end = Math.min(path.length, second + 1 + LOOK_AHEAD);
  const others = path.slice(index + 1, second).concat(path.slice(second + 1, end));
  const isMade = schedule(board, others, from === to ? undefined : packMove(face, from, to));
  const { low, high } = board;
  const shortcut = board.pathSince(index);
  board.backTo(index);
  if (!isMade) return false;
  board.follow(path.slice(index, end));
  const arrives = board.low === low && board.high === high;
  board.backTo(index);
  if (arrives) path.splice(index, end - index, ...shortcut);
  return arrives;
}

/** The path without its detours: no card stops where it need not. It ends on the same board. */
export function shorten(position: Position, path: Path): Path {
  const board = new Board(position);
  const moves = [...path];
  for (let before = Infinity; moves.length < before;) {
    before = moves.length;
    board.follow(moves);
    // Backwards, so that a detour inside another goes first.
    for (let index = moves.length - 1; index >= 0; index--) {
      board.backTo(index);
      while (index < moves.length && join(board, moves, index));
    }
  }
  return moves;
}

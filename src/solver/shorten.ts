import type { Position } from '../engine/position';
import { Board } from './board';
import { TURN, faceOfHop, makeHop, sourceOf, targetOf, type Hop, type Path } from './hops';

/** Follows the path while the board allows it, and says whether that was to its end. */
function tryPath(board: Board, path: Path): boolean {
  return path.every((hop) => board.allows(hop) && (board.make(hop), true));
}

/** Shorter ways to make `first`, then `between`, then `second`, which moves the same card on. */
function shortcuts(first: Hop, between: Path, second: Hop): Path[] {
  if (sourceOf(first) === targetOf(second)) return [between];
  const direct = makeHop(faceOfHop(first), sourceOf(first), targetOf(second));
  return [
    [direct, ...between],
    [...between, direct],
  ];
}

/** Joins the hop at `index`, which the board is about to make, with the card's next one, if it can. */
function join(board: Board, path: Hop[], index: number): boolean {
  const first = path[index]!;
  let end = index + 1;
  const movesOn = (hop: Hop): boolean =>
    faceOfHop(hop) === faceOfHop(first) && sourceOf(hop) === targetOf(first);
  while (end < path.length && !movesOn(path[end]!)) end++;
  if (first === TURN || end === path.length) return false;
  board.follow(path.slice(index, end + 1));
  const { low, high } = board;
  board.backTo(index);
  for (const shortcut of shortcuts(first, path.slice(index + 1, end), path[end]!)) {
    const arrives = tryPath(board, shortcut) && board.low === low && board.high === high;
    board.backTo(index);
    if (!arrives) continue;
    path.splice(index, end + 1 - index, ...shortcut);
    return true;
  }
  return false;
}

/** The path without its detours: no card stops where it need not. It ends on the same board. */
export function shorten(position: Position, path: Path): Path {
  const board = new Board(position);
  const hops = [...path];
  for (let before = Infinity; hops.length < before;) {
    before = hops.length;
    board.follow(hops);
    // Backwards, so that a detour inside another goes first.
    for (let index = hops.length - 1; index >= 0; index--) {
      board.backTo(index);
      while (index < hops.length && join(board, hops, index));
    }
  }
  return hops;
}

import type { Position } from '../engine/position';
import { Board } from './board';
import { FAN_COUNT, TURN, faceOfHop, makeHop, sourceOf, targetOf, type Hop, type Path } from './hops';

const ALL_FANS = (1 << FAN_COUNT) - 1;

/** A bit for each fan that the hop changes. */
const fansOf = (hop: Hop): number =>
  hop === TURN ? ALL_FANS : ((1 << sourceOf(hop)) | (1 << targetOf(hop))) & ALL_FANS;

/** How far a hop may be brought forward to do without a detour. */
const LOOK_AHEAD = 20;

/**
 * Makes the hops, each as early as the board allows, and says whether it could make them all. Those that
 * share a fan keep their order, but for `free`, which goes at the first chance.
 */
function schedule(board: Board, hops: Hop[], free: Hop | undefined): boolean {
  for (let made = 0; made < hops.length || free !== undefined;) {
    if (free !== undefined && board.allows(free)) {
      board.make(free);
      free = undefined;
      continue;
    }
    const end = Math.min(hops.length, made + LOOK_AHEAD);
    let next = made;
    for (let waiting = 0; next < end; waiting |= fansOf(hops[next++]!)) {
      if ((waiting & fansOf(hops[next]!)) === 0 && board.allows(hops[next]!)) break;
    }
    if (next === end) return false;
    board.make(hops[next]!);
    for (; next > made; next--) hops[next] = hops[next - 1]!;
    made++;
  }
  return true;
}

/** Joins the hop at `index`, which the board is about to make, with the card's next one, if it can. */
function join(board: Board, path: Hop[], index: number): boolean {
  const first = path[index]!;
  const face = faceOfHop(first);
  let second = index + 1;
  const movesOn = (hop: Hop): boolean => faceOfHop(hop) === face && sourceOf(hop) === targetOf(first);
  while (second < path.length && !movesOn(path[second]!)) second++;
  if (first === TURN || second === path.length) return false;
  const [from, to] = [sourceOf(first), targetOf(path[second]!)];
  const end = Math.min(path.length, second + 1 + LOOK_AHEAD);
  const others = path.slice(index + 1, second).concat(path.slice(second + 1, end));
  const isMade = schedule(board, others, from === to ? undefined : makeHop(face, from, to));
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

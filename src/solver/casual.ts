import type { Random } from '../engine/random';
import type { Board } from './board';
import { NO_FACE, areLinked } from './faces';
import { FAN_COUNT, HOME, TURN, makeHop, type Hop } from './hops';

function playsHome(board: Board): Hop[] {
  const hops: Hop[] = [];
  for (let fan = 0; fan < FAN_COUNT; fan++) {
    const face = board.top(fan);
    if (face !== NO_FACE && board.goesHome(face)) hops.push(makeHop(face, fan, HOME));
  }
  return hops;
}

/** Moves between fans that uncover something new, and so can never go in a circle. */
function uncoverings(board: Board): Hop[] {
  const hops: Hop[] = [];
  for (let from = 0; from < FAN_COUNT; from++) {
    const face = board.top(from);
    if (face === NO_FACE || board.isLoose(from)) continue;
    for (let to = 0; to < FAN_COUNT; to++)
      if (areLinked(face, board.top(to))) hops.push(makeHop(face, from, to));
  }
  return hops;
}

/**
 * A simulated casual player, who never looks ahead or takes a card back: any card home, or else any move
 * that uncovers a card, or else a rotation. Plays on the board until stuck.
 */
export function playCasually(board: Board, random: Random): void {
  while (board.left > 0) {
    let hops = playsHome(board);
    if (hops.length === 0) hops = uncoverings(board);
    if (hops.length === 0 && board.rotations === 0) return;
    board.make(hops.length === 0 ? TURN : hops[random(hops.length)]!);
  }
}

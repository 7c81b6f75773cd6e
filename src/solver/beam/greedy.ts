import type { Board } from '../board/board';
import { SUIT_COUNT, type Path } from '../board/packed';
import { costOf } from './cost';
import { MOVE_COST } from './layout';
import { autoplay, type Successors } from './successors';

// The choices of the greedy player that `npm run fit:weights` learns from.

export function pathsFrom(successors: Successors): Path[] {
  const paths: Path[] = [];
  successors.prepare();
  for (let suit = 0; suit < SUIT_COUNT; suit++) for (const { path } of successors.of(suit)) paths.push(path);
  return paths;
}

/** The path after which the board looks best, with `error` added to each cost. */
export function bestOf(board: Board, paths: readonly Path[], error: () => number): Path | undefined {
  let best: Path | undefined;
  let least = Infinity;
  for (const path of paths) {
    board.follow(path);
    autoplay(board);
    const cost = costOf(board) + board.depth * MOVE_COST + error();
    if (cost < least) [best, least] = [path, cost];
    board.backTo(0);
  }
  return best;
}

import type { Position } from '../../engine/position';
import type { Random } from '../../engine/random';
import { Board } from '../board/board';
import { ROTATION, SUIT_COUNT, type PackedMove, type Path } from '../board/packed';
import { costOf } from './cost';
import { MOVE_COST } from './layout';
import { Successors, autoplay } from './successors';

/** How many arrangements of a suit the casual player sees. */
const ARRANGEMENTS = 3;
/** By how much the casual player may misjudge a move. */
const MISJUDGEMENT = 6 * MOVE_COST;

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

/**
 * A simulated casual player, who looks one step ahead, judges roughly, never undoes, and rotates only when
 * nothing else uncovers a card. Returns the moves made, and the cards left in the fans.
 */
export function playCasually(start: Position, random: Random): { line: Path; left: number } {
  const board = new Board(start);
  const successors = new Successors(board, ARRANGEMENTS);
  const line: PackedMove[] = [];
  for (;;) {
    const path = bestOf(board, pathsFrom(successors), () => random(MISJUDGEMENT));
    if (!path && (board.rotations === 0 || board.left === 0)) return { line, left: board.left };
    board.follow(path ?? [ROTATION]);
    autoplay(board);
    line.push(...board.pathSince(0));
    board.depth = 0;
  }
}

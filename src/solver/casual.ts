import type { Position } from '../engine/position';
import type { Random } from '../engine/random';
import { Board } from './board';
import { MOVE_COST, costOf } from './cost';
import { Exits, settle } from './exits';
import { SUIT_COUNT } from './faces';
import { TURN, type Hop, type Path } from './hops';

/** How many arrangements of a suit the casual player sees. */
const REACH = 3;
/** By how much the casual player may misjudge a move. */
const MISJUDGEMENT = 6 * MOVE_COST;

export function exitsFrom(exits: Exits): Path[] {
  const paths: Path[] = [];
  exits.survey();
  for (let suit = 0; suit < SUIT_COUNT; suit++) for (const { path } of exits.of(suit)) paths.push(path);
  return paths;
}

/** The path after which the board looks best, with `error` added to each cost. */
export function bestOf(board: Board, paths: readonly Path[], error: () => number): Path | undefined {
  let best: Path | undefined;
  let least = Infinity;
  for (const path of paths) {
    board.follow(path);
    settle(board);
    const cost = costOf(board) + board.depth * MOVE_COST + error();
    if (cost < least) [best, least] = [path, cost];
    board.backTo(0);
  }
  return best;
}

/**
 * A simulated casual player, who looks one step ahead, judges roughly, never undoes, and rotates only when
 * nothing else uncovers a card. Returns the hops made, and the cards left in the fans.
 */
export function playCasually(start: Position, random: Random): { line: Path; left: number } {
  const board = new Board(start);
  const exits = new Exits(board, REACH);
  const line: Hop[] = [];
  for (;;) {
    const path = bestOf(board, exitsFrom(exits), () => random(MISJUDGEMENT));
    if (!path && (board.rotations === 0 || board.left === 0)) return { line, left: board.left };
    board.follow(path ?? [TURN]);
    settle(board);
    line.push(...board.pathSince(0));
    board.depth = 0;
  }
}

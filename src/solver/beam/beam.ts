import type { Position } from '../../engine/position';
import { deadlockedSuits } from '../board/anchors';
import { Board } from '../board/board';
import { FAN_COUNT, NO_FACE, ROTATION, SUIT_COUNT, type Path } from '../board/packed';
import { HashSet } from '../board/zobrist';
import { SLICE, type Search } from '../search';
import { costOf } from './cost';
import { Frontier, pathOf, type Line } from './frontier';
import { MOVE_COST } from './layout';
import { Successors, autoplay, successorOf, type Successor } from './successors';

/** How one pass of the beam searches. */
export interface Pass {
  readonly width: number;
  /** How many arrangements of a suit are tried for its irreversible moves. */
  readonly maxArrangements: number;
  /** What a move that brings no card home costs on top, in moves. It trades wins for short lines. */
  readonly movePenalty: number;
  /** The most that is added to a cost by chance, in moves, so that passes fail in different ways. */
  readonly noise: number;
  /** It never rotates over a card that could go home. */
  readonly buriesNothing?: boolean;
}

/** For this many levels, a successor's last change in cost is trusted to within the margin. */
const TRUSTED_LEVELS = 3;
const MARGIN = 2.5 * MOVE_COST;
const WORK_PER_BOARD = 35;
const FEW_CARDS = 48;
const MAX_SEEN = 100_000;

function wouldBuryPlay(board: Board): boolean {
  for (let fan = 0; fan < FAN_COUNT; fan++) {
    const face = board.top(fan);
    if (face !== NO_FACE && board.cells[board.topCells[fan]! - 1] !== NO_FACE && board.goesHome(face))
      return true;
  }
  return false;
}

/**
 * A beam search in which every level makes one irreversible move. It plays each stretch between rotations to its end,
 * and starts the next from the best rotated boards met on the way. It finds lines and proves nothing.
 */
export class Beam {
  private readonly board: Board;
  private readonly successors: Successors;
  private readonly rotation = successorOf([ROTATION]);
  private readonly seen = new HashSet();
  private levels = 0;
  private boards = 0;
  private best?: { line: Line; cost: number };

  /** The goal is a board with at most `goal` cards in the fans. */
  constructor(
    position: Position,
    private readonly goal: number,
    private readonly pass: Pass,
  ) {
    this.board = new Board(position);
    this.successors = new Successors(this.board, pass.maxArrangements);
  }

  *run(): Search<Path | undefined> {
    let level = new Frontier(this.pass.width);
    let next = new Frontier(this.pass.width);
    let rotated = new Frontier(this.pass.width);
    let nextPause = SLICE;
    this.offer(level, { path: [], length: 0 }, 0, successorOf([]));
    while (level.size > 0 && !this.best) {
      if (this.seen.size > MAX_SEEN) this.seen.clear();
      for (const slot of level.cheapestFirst()) {
        level.pool.load(slot, this.board);
        this.expand(level.lines[slot]!, level.costs[slot]!, next, rotated);
        if (this.work < nextPause) continue;
        nextPause = this.work + SLICE;
        yield this.work;
      }
      level.size = 0;
      this.levels += next.size > 0 ? 1 : TRUSTED_LEVELS;
      if (next.size > 0) [level, next] = [next, level];
      else [level, rotated] = [rotated, level];
    }
    if (!this.best) yield this.work;
    return this.best && pathOf(this.best.line);
  }

  private get work(): number {
    return this.boards * WORK_PER_BOARD + this.successors.reversible.work;
  }

  private expand(line: Line, cost: number, next: Frontier, rotated: Frontier): void {
    const { board, successors } = this;
    this.boards++;
    successors.prepare();
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (const successor of successors.of(suit)) this.offer(next, line, cost, successor);
    }
    if (board.rotations > 0 && !(this.pass.buriesNothing && wouldBuryPlay(board)))
      this.offer(rotated, line, cost, this.rotation);
  }

  /** Weighs a successor of the board, which is at the end of `before`, unless it was too costly just now. */
  private offer(list: Frontier, before: Line, costBefore: number, successor: Successor): void {
    const { board } = this;
    if (
      this.levels - successor.weighedAt < TRUSTED_LEVELS &&
      !list.wants(costBefore + successor.costChange - MARGIN)
    )
      return;
    board.follow(successor.path);
    autoplay(board);
    if (this.seen.add(board.low, board.high)) {
      const length = before.length + board.depth;
      const cost = this.costAfter(length);
      successor.costChange = cost - costBefore;
      successor.weighedAt = this.levels;
      if (board.left <= this.goal && cost < (this.best?.cost ?? Infinity)) {
        this.best = { line: { before, path: board.pathSince(0), length }, cost };
      }
      if (list.wants(cost) && !this.isLost()) {
        list.add(board, { before, path: board.pathSince(0), length }, cost);
      }
    }
    board.backTo(0);
  }

  /** With many rotations and many cards left the rule almost never applies, and is not worth its time. */
  private isLost(): boolean {
    const { board } = this;
    return (
      this.goal === 0 && (board.rotations <= 1 || board.left <= FEW_CARDS) && deadlockedSuits(board) !== 0
    );
  }

  private costAfter(length: number): number {
    const { board } = this;
    const { width, movePenalty, noise } = this.pass;
    const chance = (Math.imul(board.low ^ width, 0x9e3779b1) >>> 24) / 256;
    this.boards++;
    return Math.round(
      costOf(board) + MOVE_COST * (length + movePenalty * (length + board.left) + noise * chance),
    );
  }
}

import type { Position } from '../engine/position';
import { suitAdrift } from './anchors';
import { Board } from './board';
import { MOVE_COST, costOf } from './cost';
import { Exits, settle, wayOf, type Way } from './exits';
import { SUIT_COUNT } from './faces';
import { TURN, type Path } from './hops';
import { KeySet } from './keys';
import { SLICE, type Search } from './search';
import { Shortlist, hopsOf, type Line } from './shortlist';

/** How one pass of the beam searches. */
export interface Pass {
  readonly width: number;
  /** How many arrangements of a suit are tried for its exits. */
  readonly reach: number;
  /** What a move that brings no card home costs on top, in moves. It trades wins for short lines. */
  readonly thrift: number;
  /** The most that is added to a cost by chance, in moves, so that passes fail in different ways. */
  readonly blur: number;
}

/** For this many levels, a way's last rise in cost is trusted to within the margin. */
const TRUSTED_LEVELS = 3;
const MARGIN = 2.5 * MOVE_COST;
const WORK_PER_BOARD = 35;
const MAX_SEEN = 100_000;

/**
 * A beam search in which every level makes one exit. It plays each stretch between rotations to its end,
 * and starts the next from the best rotated boards met on the way. It finds lines and proves nothing.
 */
export class Beam {
  private readonly board: Board;
  private readonly exits: Exits;
  private readonly turn = wayOf([TURN]);
  private readonly seen = new KeySet();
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
    this.exits = new Exits(this.board, pass.reach);
  }

  *run(): Search<Path | undefined> {
    let level = new Shortlist(this.pass.width);
    let next = new Shortlist(this.pass.width);
    let rotated = new Shortlist(this.pass.width);
    let nextPause = SLICE;
    this.offer(level, { path: [], length: 0 }, 0, wayOf([]));
    while (level.size > 0 && !this.best) {
      if (this.seen.size > MAX_SEEN) this.seen.clear();
      for (const slot of level.cheapestFirst()) {
        level.shelf.load(slot, this.board);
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
    return this.best && hopsOf(this.best.line);
  }

  private get work(): number {
    return this.boards * WORK_PER_BOARD + this.exits.shuffler.work;
  }

  private expand(line: Line, cost: number, next: Shortlist, rotated: Shortlist): void {
    const { board, exits } = this;
    this.boards++;
    exits.survey();
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (const way of exits.of(suit)) this.offer(next, line, cost, way);
    }
    if (board.rotations > 0) this.offer(rotated, line, cost, this.turn);
  }

  /** Weighs a way on from the board, which is at the end of `before`, unless it was too dear just now. */
  private offer(list: Shortlist, before: Line, costBefore: number, way: Way): void {
    const { board } = this;
    if (this.levels - way.weighedAt < TRUSTED_LEVELS && !list.wants(costBefore + way.rise - MARGIN)) return;
    board.follow(way.path);
    settle(board);
    if (this.seen.add(board.low, board.high)) {
      const length = before.length + board.depth;
      const cost = this.costAfter(length);
      way.rise = cost - costBefore;
      way.weighedAt = this.levels;
      if (board.left <= this.goal && cost < (this.best?.cost ?? Infinity)) {
        this.best = { line: { before, path: board.pathSince(0), length }, cost };
      }
      if (list.wants(cost) && !(this.goal === 0 && suitAdrift(board))) {
        list.add(board, { before, path: board.pathSince(0), length }, cost);
      }
    }
    board.backTo(0);
  }

  private costAfter(length: number): number {
    const { board } = this;
    const { width, thrift, blur } = this.pass;
    const chance = (Math.imul(board.low ^ width, 0x9e3779b1) >>> 24) / 256;
    this.boards++;
    return Math.round(costOf(board) + MOVE_COST * (length + thrift * (length + board.left) + blur * chance));
  }
}

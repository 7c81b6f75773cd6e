import type { Position } from '../engine/position';
import { Board } from './board';
import { costOf } from './cost';
import { Exits, settle } from './exits';
import { SUIT_COUNT } from './faces';
import { TURN, type Path } from './hops';
import { KeySet } from './keys';
import { SLICE, type Search } from './search';
import { Shortlist, hopsOf, type Line } from './shortlist';

/** What one more hop adds to a line's cost, which keeps lines short. */
const HOP_COST = 4;
const REACH = 40;
const WORK_PER_BOARD = 25;
const MAX_SEEN = 1_000_000;

/**
 * A beam search in which every level makes one exit. It plays each stretch between rotations to its end,
 * and starts the next from the best rotated boards met on the way. It finds lines and proves nothing.
 */
export class Beam {
  protected readonly board: Board;
  private readonly exits: Exits;
  private readonly seen = new KeySet();
  private readonly start = new Shortlist(1);
  private boards = 0;
  private nextPause = SLICE;
  private best?: { line: Line; cost: number };

  /** The goal is a board with at most `goal` cards in the fans. */
  constructor(
    position: Position,
    private readonly goal: number,
  ) {
    this.board = new Board(position);
    this.exits = new Exits(this.board, REACH);
    this.offer(this.start, { path: [], length: 0 });
  }

  get work(): number {
    return this.boards * WORK_PER_BOARD + this.exits.shuffler.work;
  }

  *pass(width: number): Search<Path | undefined> {
    let level = this.start;
    let spare = new Shortlist(width);
    let rotated = new Shortlist(width);
    this.seen.clear();
    while (level.size > 0 && !this.best) {
      if (this.seen.size > MAX_SEEN) this.seen.clear();
      for (let slot = 0; slot < level.size; slot++) {
        level.shelf.load(slot, this.board);
        this.expand(level.lines[slot]!, spare, rotated);
        if (this.work < this.nextPause) continue;
        this.nextPause = this.work + SLICE;
        yield this.work;
      }
      const done = level === this.start ? new Shortlist(width) : level;
      done.size = 0;
      if (spare.size > 0) [level, spare] = [spare, done];
      else [level, rotated] = [rotated, done];
    }
    return this.best && hopsOf(this.best.line);
  }

  private expand(line: Line, next: Shortlist, rotated: Shortlist): void {
    const { board, exits } = this;
    this.boards++;
    exits.survey();
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      for (const path of exits.of(suit)) {
        board.follow(path);
        this.offer(next, line);
      }
    }
    if (board.rotations === 0) return;
    board.make(TURN);
    this.offer(rotated, line);
  }

  /** Weighs the board, which has gone on from the end of `before`, and takes it back there. */
  private offer(list: Shortlist, before: Line): void {
    const { board } = this;
    settle(board);
    if (this.seen.add(board.low, board.high)) {
      const length = before.length + board.depth;
      const cost = costOf(board) + length * HOP_COST;
      this.boards++;
      if (board.left <= this.goal && cost < (this.best?.cost ?? Infinity)) {
        this.best = { line: { before, path: board.pathSince(0), length }, cost };
      }
      if (list.wants(cost)) list.add(board, { before, path: board.pathSince(0), length }, cost);
    }
    board.backTo(0);
  }
}

import { ACE, KING } from '../../engine/cards';
import type { Board } from '../board/board';
import { doubled } from '../board/doubled';
import {
  HOME,
  NO_FACE,
  REFUSED,
  ROTATION,
  afterPlay,
  afterTake,
  faceAbove,
  faceBelow,
  lowestBit,
  packMove,
  type Home,
  type PackedMove,
} from '../board/packed';
import { HashSet } from '../board/zobrist';
import type { Search } from '../search';
import { MAX_SUIT_ROTATIONS, SuitBoard } from './suit-board';

/** The boards that one search may meet, and those of earlier searches that are kept when the next begins. */
const MAX_MET = 250_000;
const MAX_KNOWN = 140_000;
const WORK_PER_LOAD = 20;
const WORK_PER_BOARD = 5;
const WORK_PER_MOVE = 2;
const BOARDS_PER_SLICE = 1000;
/** A board's mark is one of these, or the number of the search that last met it. */
const OPEN = -1;
const LOST = -2;

/** How far a lost suit can get by itself. */
export interface Reach {
  /** For each fan that holds the suit, the fewest of its cards that the fan ever holds. */
  readonly lowest: readonly number[];
  /** The suit's foundations, on a board with the most cards home. */
  readonly bestHome: Home;
}

/** Proves that a suit cannot be finished even alone, by a depth-first search that remembers what it has settled. */
export class SuitSearch {
  work = 0;
  private readonly board = new SuitBoard();
  private readonly known = new HashSet();
  private marks = new Int32Array(256);
  private met = new Int32Array(256);
  private metCount = 0;
  /** Moves to try and, complemented, moves to take back, each above the index of the board that it led to. */
  private stack = new Int32Array(256);
  /** For each rank, a bit for each fan that shows it and may be built on. */
  private readonly fansByTop = new Int32Array(KING + 1);
  private size = 0;
  private root = 0;
  private search = 0;

  /** False proves nothing: the search gives up after `limit` boards. */
  isLost(whole: Board, suit: number, limit: number): boolean {
    return this.begin(whole, suit) ?? this.advance(limit) ?? this.markOpen(false);
  }

  /** The same for a long search, which pauses. It must be the only one under way. */
  *provingLost(whole: Board, suit: number, onBoard?: () => void): Search<boolean> {
    const before = this.work;
    let isLost = this.begin(whole, suit);
    while (isLost === undefined && this.metCount < MAX_MET) {
      isLost = this.advance(this.metCount + BOARDS_PER_SLICE, onBoard);
      yield this.work - before;
    }
    return isLost ?? this.markOpen(false);
  }

  /**
   * The same with no rotation left, where it also notes how far the suit gets. Nothing means that it is not proved lost.
   *
   * The search goes no further from a board whose last anchor has moved, and that hides nothing. The anchor lay
   * alone in its fan. Left there, it takes the same cards as in any other fan, and covers none. On a foundation
   * it is the last card, and lets no other follow. So every other move is also open with the anchor in its place.
   */
  *findingReach(whole: Board, suit: number): Search<Reach | undefined> {
    const { board } = this;
    const lowest: number[] = [];
    let best = { left: Infinity, home: REFUSED };
    // The search would pass over the boards that an earlier one has marked lost.
    this.known.clear();
    const isLost = yield* this.provingLost(whole, suit, () => {
      for (let fan = 0; fan < board.fanCount; fan++)
        lowest[fan] = Math.min(lowest[fan] ?? Infinity, board.sizeOf(fan));
      if (board.left < best.left) best = { left: board.left, home: board.home };
    });
    return isLost ? { lowest, bestHome: best.home } : undefined;
  }

  /** Gives the answer, if it is known already. */
  private begin(whole: Board, suit: number): boolean | undefined {
    if (whole.rotations > MAX_SUIT_ROTATIONS) return false;
    if (this.known.size > MAX_KNOWN) this.known.clear();
    this.board.load(whole, suit);
    this.work += WORK_PER_LOAD;
    this.root = this.indexOfBoard();
    this.search++;
    this.metCount = this.size = 0;
    return this.marks[this.root]! < 0 ? this.marks[this.root] === LOST : undefined;
  }

  /** Goes on until it has the answer, or has met `limit` boards. */
  private advance(limit: number, onBoard?: () => void): boolean | undefined {
    const { board, search } = this;
    while (this.metCount < limit) {
      const index = this.indexOfBoard();
      const { marks, met } = this;
      if (board.left === 0 || marks[index] === OPEN) return this.markOpen(true);
      if (marks[index] !== search && marks[index] !== LOST) {
        marks[index] = search;
        met[this.metCount++] = index;
        if (this.size > 0) this.stack[this.size - 2] = index;
        this.work += WORK_PER_BOARD;
        onBoard?.();
        if (!board.lacksAnchor()) this.pushMoves();
      }
      const { stack } = this;
      for (; this.size > 0 && stack[this.size - 1]! < 0; this.size -= 2) board.unmake(~stack[this.size - 1]!);
      if (this.size === 0) {
        for (let at = 0; at < this.metCount; at++) marks[met[at]!] = LOST;
        return true;
      }
      const move = stack[this.size - 1]!;
      stack[this.size - 1] = this.root;
      this.push(~move);
      board.make(move);
      this.work += WORK_PER_MOVE;
    }
    return undefined;
  }

  private indexOfBoard(): number {
    const { known, board } = this;
    const count = known.size;
    const index = known.numberOf(board.low, board.high);
    if (index === this.marks.length) [this.marks, this.met] = [doubled(this.marks), doubled(this.met)];
    if (index === count) this.marks[index] = 0;
    return index;
  }

  private markOpen(withPath: boolean): false {
    const { marks, stack, root } = this;
    marks[root] = OPEN;
    for (let at = 1; withPath && at < this.size; at++) if (stack[at]! < 0) marks[stack[at - 1]!] = OPEN;
    return false;
  }

  private push(move: PackedMove): void {
    if (this.size === this.stack.length) this.stack = doubled(this.stack);
    this.stack[this.size++] = move;
  }

  /** The likeliest last, since that is tried first. */
  private pushMoves(): void {
    const { board } = this;
    const { fanCount, home, cells, topCells } = board;
    const { fansByTop } = this;
    // A bit for each fan whose card can go home, and for each that holds only one.
    let plays = 0;
    let singles = 0;
    for (let rank = ACE; rank <= KING; rank++) fansByTop[rank] = 0;
    for (let fan = 0; fan < fanCount; fan++) {
      const top = board.top(fan);
      if (top === NO_FACE) continue;
      if (afterPlay(home, top) !== REFUSED) plays |= 1 << fan;
      if (cells[topCells[fan]! - 1] === NO_FACE) singles |= 1 << fan;
      if (board.isCovered(fan)) this.push(packMove(top, fan, fan));
      else {
        fansByTop[top]! |= 1 << fan;
        if (afterTake(home, faceAbove(top)) !== REFUSED) this.push(packMove(faceAbove(top), HOME, fan));
        if (afterTake(home, faceBelow(top)) !== REFUSED) this.push(packMove(faceBelow(top), HOME, fan));
      }
    }
    if (board.rotations > 0) this.push(ROTATION);
    for (let from = 0; from < fanCount; from++) {
      const top = board.top(from);
      if (top === NO_FACE) continue;
      for (let fans = fansByTop[faceAbove(top)]! | fansByTop[faceBelow(top)]!; fans; fans &= fans - 1)
        this.push(packMove(top, from, lowestBit(fans)));
    }
    this.pushPlays(plays & singles);
    this.pushPlays(plays & ~singles);
  }

  private pushPlays(fans: number): void {
    for (; fans; fans &= fans - 1)
      this.push(packMove(this.board.top(lowestBit(fans)), lowestBit(fans), HOME));
  }
}

import type { Board } from '../board/board';
import {
  FAN_COUNT,
  HOME,
  MET,
  NO_FACE,
  SUIT_COUNT,
  areLinked,
  packMove,
  suitOfFace,
  type PackedMove,
  type Path,
} from '../board/packed';
import { ReversibleSearch, writeSuitHashes } from '../board/reversible';
import { ABSENT, HashSet } from '../board/zobrist';

const MAX_CACHED = 5000;

/** A path that ends in an irreversible move, with what it added to the cost when it was last weighed, and at which level. */
export interface Successor {
  readonly path: Path;
  costChange: number;
  weighedAt: number;
}

export const successorOf = (path: Path): Successor => ({ path, costChange: 0, weighedAt: -1_000_000 });

function endsOneOf(successors: readonly Successor[], move: PackedMove): boolean {
  for (const { path } of successors) if (path[path.length - 1] === move) return true;
  return false;
}

function addSuccessor(successors: Successor[], path: PackedMove[], move: PackedMove): void {
  path.push(move);
  successors.push(successorOf(path));
}

function moveOff(board: Board, from: number): PackedMove | undefined {
  const face = board.top(from);
  if (board.goesHome(face)) return packMove(face, from, HOME);
  for (let to = 0; to < FAN_COUNT; to++) if (areLinked(face, board.top(to))) return packMove(face, from, to);
  return undefined;
}

/** The shortest path to each irreversible move. It is cached by suit, since most boards share their suits. */
export class Successors {
  readonly reversible: ReversibleSearch;
  private readonly suitHashes = new Int32Array(SUIT_COUNT * 2);
  private readonly cached = new HashSet();
  private readonly lists: Successor[][] = [];

  /** `maxArrangements` is how many arrangements of a suit to try. */
  constructor(
    private readonly board: Board,
    readonly maxArrangements: number,
  ) {
    this.reversible = new ReversibleSearch(board);
  }

  /** Call this for each board, before `of`. */
  prepare(): void {
    writeSuitHashes(this.board, this.suitHashes);
  }

  of(suit: number): readonly Successor[] {
    const low = this.suitHashes[suit * 2]!;
    const high = this.suitHashes[suit * 2 + 1]!;
    const index = this.cached.indexOf(low, high);
    if (index !== ABSENT) return this.lists[index]!;
    if (this.cached.size === MAX_CACHED) this.cached.clear();
    const found: Successor[] = (this.lists[this.cached.numberOf(low, high)] = []);
    const { reversible } = this;
    const isComplete = reversible.explore(suit, this.maxArrangements);
    const { exits } = reversible;
    for (let at = 0; at < exits.length; at += 2) {
      const move = exits[at + 1]!;
      if (!endsOneOf(found, move)) addSuccessor(found, reversible.pathTo(exits[at]!), move);
    }
    if (!isComplete) this.unstackRuns(suit, found);
    return found;
  }

  /** A long run has more arrangements than are tried, so each is also moved off card by card, home if it can go. */
  private unstackRuns(suit: number, found: Successor[]): void {
    const { board } = this;
    const { depth } = board;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      if (!board.liesOnNeighbour(fan) || suitOfFace(board.top(fan)) !== suit) continue;
      let move = moveOff(board, fan);
      for (; move !== undefined && board.liesOnNeighbour(fan); move = moveOff(board, fan)) board.make(move);
      if (move !== undefined && !endsOneOf(found, move)) addSuccessor(found, board.pathSince(depth), move);
      this.reversible.work += 2 + board.depth - depth;
      board.backTo(depth);
    }
  }
}

/** Plays home the cards that could come back. Met foundations wait: they take any card at any time. */
export function autoplay(board: Board): void {
  for (let before = -1; before !== board.depth;) {
    before = board.depth;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const face = board.top(fan);
      if (face === NO_FACE || !board.liesOnNeighbour(fan) || !board.goesHome(face)) continue;
      if (board.homes[suitOfFace(face)] !== MET) board.make(packMove(face, fan, HOME));
    }
  }
}

import { HOME_PLACE, type Board } from './board';
import {
  FAN_COUNT,
  HOME,
  NO_FACE,
  SUIT_COUNT,
  areLinked,
  faceAbove,
  faceBelow,
  packMove,
  sourceOf,
  suitOfFace,
  targetOf,
  type PackedMove,
} from './packed';
import { HashSet, zobristHigh, zobristLow } from './zobrist';

/*
 * A move that lifts a card from a neighbour or from home is reversible. Any other uncovers a card for good.
 * A suit's reversible moves neither help nor hinder another suit, so each suit is explored alone.
 */

/** Writes a hash, low half then high, of what each suit can move reversibly: its home and top runs. */
export function writeSuitHashes({ cells, topCells, homes }: Board, hashes: Int32Array): void {
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    hashes[suit * 2] = zobristLow(HOME_PLACE + suit, homes[suit]!);
    hashes[suit * 2 + 1] = zobristHigh(HOME_PLACE + suit, homes[suit]!);
  }
  for (let fan = 0; fan < FAN_COUNT; fan++) {
    let cell = topCells[fan]!;
    if (cells[cell] === NO_FACE) continue;
    const at = suitOfFace(cells[cell]!) * 2;
    do {
      hashes[at]! ^= zobristLow(cell, cells[cell]!);
      hashes[at + 1]! ^= zobristHigh(cell, cells[cell]!);
    } while (areLinked(cells[cell]!, cells[--cell]!));
  }
}

export interface Visitor {
  /** The board shows an arrangement not met before. */
  arrangement?(): void;
  /** The board allows this irreversible move. */
  irreversible(move: PackedMove): void;
}

const NO_MOVE = -1;

const touches = (move: PackedMove, pile: number): boolean =>
  sourceOf(move) === pile || targetOf(move) === pile;

/** Walks the arrangements that one suit's reversible moves reach, nearest first. */
export class ReversibleSearch {
  /** Moves tried so far. */
  work = 0;
  private readonly seen = new HashSet();
  private readonly fans = new Int32Array(FAN_COUNT);
  private fanCount = 0;
  /** The tree of arrangements: where each was reached from, and by which move. */
  private readonly parents: number[] = [0];
  private readonly moves: PackedMove[] = [NO_MOVE];
  private readonly levels: number[] = [0];
  /** The arrangement at each level on the way to the one that the board shows. */
  private readonly way: number[] = [0];
  private rootDepth = 0;

  constructor(private readonly board: Board) {}

  /** Whether `limit` arrangements were enough for all. The board ends as it began. */
  explore(suit: number, limit: number, visitor: Visitor): boolean {
    const { board, seen } = this;
    this.rootDepth = board.depth;
    this.findFans(suit);
    seen.clear();
    seen.add(board.low, board.high);
    let node = 0;
    for (; node < seen.size && node < limit; node++) {
      this.goTo(node);
      this.work += this.levels[node]!;
      visitor.arrangement?.();
      this.branch(node, visitor);
    }
    board.backTo(this.rootDepth);
    return node === seen.size;
  }

  private findFans(suit: number): void {
    this.fanCount = 0;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const face = this.board.top(fan);
      if (face !== NO_FACE && suitOfFace(face) === suit) this.fans[this.fanCount++] = fan;
    }
  }

  /** Takes back only the moves that the way to this arrangement does not share. */
  private goTo(node: number): void {
    const { board, way } = this;
    const level = this.levels[node]!;
    const depth = this.rootDepth + level;
    if (depth <= board.depth && way[level] === node) return board.backTo(depth);
    this.goTo(this.parents[node]!);
    board.make(this.moves[node]!);
    way[level] = node;
  }

  private branch(node: number, visitor: Visitor): void {
    const { board, fans, fanCount } = this;
    for (let i = 0; i < fanCount; i++) {
      const fan = fans[i]!;
      const face = board.top(fan);
      if (board.goesHome(face)) this.lift(node, packMove(face, fan, HOME), visitor);
      for (let j = 0; j < fanCount; j++) {
        if (areLinked(face, board.top(fans[j]!))) this.lift(node, packMove(face, fan, fans[j]!), visitor);
      }
      if (board.comesBack(faceAbove(face))) this.enqueue(node, packMove(faceAbove(face), HOME, fan));
      if (board.comesBack(faceBelow(face))) this.enqueue(node, packMove(faceBelow(face), HOME, fan));
    }
    this.work += 1 + fanCount;
  }

  private lift(node: number, move: PackedMove, visitor: Visitor): void {
    if (this.board.liesOnNeighbour(sourceOf(move))) return this.enqueue(node, move);
    // If it shares no pile with the last reversible move, it was open before that one, which can wait.
    const last = this.moves[node]!;
    if (last === NO_MOVE || touches(last, sourceOf(move)) || touches(last, targetOf(move)))
      visitor.irreversible(move);
  }

  private enqueue(node: number, move: PackedMove): void {
    const { board, seen } = this;
    if (board.addAfter(move, seen)) {
      this.parents[seen.size - 1] = node;
      this.moves[seen.size - 1] = move;
      this.levels[seen.size - 1] = this.levels[node]! + 1;
    }
    this.work += 2;
  }
}

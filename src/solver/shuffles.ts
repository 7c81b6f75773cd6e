import { HOME_PLACE, type Board } from './board';
import { NO_FACE, SUIT_COUNT, areLinked, faceAbove, faceBelow, suitOfFace } from './faces';
import { FAN_COUNT, HOME, makeHop, sourceOf, targetOf, type Hop } from './hops';
import { KeySet, highKey, lowKey } from './keys';

/*
 * A hop that lifts a card from a neighbour or from home can be reversed: it is a shuffle. Any other is
 * an exit. A suit's shuffles neither help nor hinder another suit, so each suit is explored alone.
 */

/** Writes a fingerprint, low half then high, of all that each suit can shuffle: its home and its top runs. */
export function writeSuitKeys({ cells, tips, homes }: Board, keys: Int32Array): void {
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    keys[suit * 2] = lowKey(HOME_PLACE + suit, homes[suit]!);
    keys[suit * 2 + 1] = highKey(HOME_PLACE + suit, homes[suit]!);
  }
  for (let fan = 0; fan < FAN_COUNT; fan++) {
    let cell = tips[fan]!;
    if (cells[cell] === NO_FACE) continue;
    const at = suitOfFace(cells[cell]!) * 2;
    do {
      keys[at]! ^= lowKey(cell, cells[cell]!);
      keys[at + 1]! ^= highKey(cell, cells[cell]!);
    } while (areLinked(cells[cell]!, cells[--cell]!));
  }
}

export interface Visitor {
  /** The board shows an arrangement not met before. */
  arrangement?(): void;
  /** The board allows this exit. */
  exit(hop: Hop): void;
}

const NO_HOP = -1;

const touches = (hop: Hop, pile: number): boolean => sourceOf(hop) === pile || targetOf(hop) === pile;

/** Walks the arrangements that one suit's shuffles reach, nearest first. */
export class Shuffler {
  /** Hops tried so far. */
  work = 0;
  private readonly seen = new KeySet();
  private readonly fans = new Int32Array(FAN_COUNT);
  private fanCount = 0;
  /** The tree of arrangements: where each was reached from, and by which shuffle. */
  private readonly parents: number[] = [0];
  private readonly hops: Hop[] = [NO_HOP];

  constructor(private readonly board: Board) {}

  /** Whether `limit` arrangements were enough for all. The board ends as it began. */
  explore(suit: number, limit: number, visitor: Visitor): boolean {
    const { board, seen } = this;
    const depth = board.depth;
    this.findFans(suit);
    seen.clear();
    seen.add(board.low, board.high);
    let node = 0;
    for (; node < seen.size && node < limit; node++) {
      this.descend(node);
      visitor.arrangement?.();
      this.branch(node, visitor);
      board.backTo(depth);
    }
    return node === seen.size;
  }

  private findFans(suit: number): void {
    this.fanCount = 0;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const face = this.board.top(fan);
      if (face !== NO_FACE && suitOfFace(face) === suit) this.fans[this.fanCount++] = fan;
    }
  }

  private descend(node: number): void {
    if (node === 0) return;
    this.descend(this.parents[node]!);
    this.board.make(this.hops[node]!);
    this.work++;
  }

  private branch(node: number, visitor: Visitor): void {
    const { board, fans, fanCount } = this;
    for (let i = 0; i < fanCount; i++) {
      const fan = fans[i]!;
      const face = board.top(fan);
      if (board.goesHome(face)) this.lift(node, makeHop(face, fan, HOME), visitor);
      for (let j = 0; j < fanCount; j++) {
        if (areLinked(face, board.top(fans[j]!))) this.lift(node, makeHop(face, fan, fans[j]!), visitor);
      }
      if (board.comesBack(faceAbove(face))) this.shuffle(node, makeHop(faceAbove(face), HOME, fan));
      if (board.comesBack(faceBelow(face))) this.shuffle(node, makeHop(faceBelow(face), HOME, fan));
    }
    this.work += 1 + fanCount;
  }

  private lift(node: number, hop: Hop, visitor: Visitor): void {
    if (this.board.isLoose(sourceOf(hop))) return this.shuffle(node, hop);
    // An exit that shares no pile with the last shuffle was open before it, and the shuffle can wait.
    const last = this.hops[node]!;
    if (last === NO_HOP || touches(last, sourceOf(hop)) || touches(last, targetOf(hop))) visitor.exit(hop);
  }

  private shuffle(node: number, hop: Hop): void {
    const { board, seen } = this;
    board.make(hop);
    if (seen.add(board.low, board.high)) {
      this.parents[seen.size - 1] = node;
      this.hops[seen.size - 1] = hop;
    }
    board.backTo(board.depth - 1);
    this.work += 2;
  }
}

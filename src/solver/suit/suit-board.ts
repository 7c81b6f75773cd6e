import { adriftBits, anchorBits } from '../../engine/anchors';
import { FACE_TRAITS } from '../board/anchors';
import { FAN_CELLS, type Board } from '../board/board';
import {
  FAN_COUNT,
  HOME,
  ROTATION,
  afterPlay,
  afterTake,
  areLinked,
  faceOfMove,
  rankOfFace,
  sourceOf,
  suitOfFace,
  targetOf,
  type PackedMove,
} from '../board/packed';
import { zobristHigh, zobristLow } from '../board/zobrist';

/** With more rotations left, cards put on the other suits would matter. */
export const MAX_SUIT_ROTATIONS = 2;

/** A floor, and room for all of a suit. */
const CELLS = 26;
const HOME_PLACE = FAN_COUNT * CELLS;
const ROTATIONS_PLACE = HOME_PLACE + 1;
const TURNS_PLACE = HOME_PLACE + 2;
/** In `turns`: the last rotation, and the one before it. */
const LAST = 1;
const FIRST = 2;

/**
 * One suit with the others taken away; its faces are bare ranks. A rotation turns only the fans where the card
 * at the bottom is then of this suit. Every real game is also a game here: see docs/proofs.md.
 */
export class SuitBoard {
  readonly cells = new Uint8Array(FAN_COUNT * CELLS);
  /** These hold only the fans that have the suit. */
  readonly topCells = new Int32Array(FAN_COUNT);
  private readonly turns = new Uint8Array(FAN_COUNT);
  fanCount = 0;
  home = 0;
  rotations = 0;
  left = 0;
  low = 0;
  high = 0;

  load({ cells, topCells, homes, rotations }: Board, suit: number): void {
    this.fanCount = this.left = 0;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const bottom = fan * FAN_CELLS + 1;
      const topCell = topCells[fan]!;
      const floor = this.fanCount * CELLS;
      let at = floor;
      for (let cell = bottom; cell <= topCell; cell++)
        if (suitOfFace(cells[cell]!) === suit) this.cells[++at] = rankOfFace(cells[cell]!);
      if (at === floor) continue;
      const isFirst = suitOfFace(cells[bottom]!) === suit;
      const isSecond = topCell === bottom || suitOfFace(cells[bottom + 1]!) === suit;
      this.turns[this.fanCount] =
        rotations === 2 ? (isFirst ? FIRST : 0) | (isSecond ? LAST : 0) : isFirst ? LAST : 0;
      this.topCells[this.fanCount++] = at;
      this.left += at - floor;
    }
    this.home = homes[suit]!;
    this.rotations = rotations;
    this.rehash();
  }

  top(fan: number): number {
    return this.cells[this.topCells[fan]!]!;
  }

  sizeOf(fan: number): number {
    return this.topCells[fan]! - fan * CELLS;
  }

  /** The fan's only card is its bottom one, and a card of another suit may still lie on it. */
  isCovered(fan: number): boolean {
    return this.rotations === 2 && this.turns[fan] === FIRST && this.topCells[fan] === fan * CELLS + 1;
  }

  lacksAnchor(): boolean {
    if (this.rotations > 1) return false;
    let bits = 0;
    for (let fan = 0; fan < this.fanCount; fan++) {
      const bottom = fan * CELLS + 1;
      const second = Math.min(bottom + 1, this.topCells[fan]!);
      bits |= anchorBits(FACE_TRAITS, this.cells, bottom, second, this.turns[fan]! & this.rotations);
    }
    return adriftBits(bits) !== 0;
  }

  /** A move from a fan to itself takes the cover off it. */
  make(move: PackedMove): void {
    if (move === ROTATION) this.rotate(1);
    else this.moveCard(faceOfMove(move), sourceOf(move), targetOf(move));
  }

  unmake(move: PackedMove): void {
    if (move === ROTATION) this.rotate(-1);
    else this.moveCard(faceOfMove(move), targetOf(move), sourceOf(move));
  }

  private toggle(place: number, thing: number): void {
    this.low ^= zobristLow(place, thing);
    this.high ^= zobristHigh(place, thing);
  }

  private moveCard(rank: number, from: number, to: number): void {
    if (from === to) {
      this.turns[from]! ^= LAST;
      return this.toggle(TURNS_PLACE + from, LAST);
    }
    if (from === HOME || to === HOME) {
      this.toggle(HOME_PLACE, this.home);
      this.home = to === HOME ? afterPlay(this.home, rank) : afterTake(this.home, rank);
      this.toggle(HOME_PLACE, this.home);
      this.left += to === HOME ? -1 : 1;
    }
    if (from !== HOME) this.toggle(this.topCells[from]!--, rank);
    if (to === HOME) return;
    this.cells[++this.topCells[to]!] = rank;
    this.toggle(this.topCells[to]!, rank);
  }

  private rotate(direction: 1 | -1): void {
    const { cells } = this;
    const turn = (direction === 1 ? this.rotations : this.rotations + 1) === 2 ? FIRST : LAST;
    for (let fan = 0; fan < this.fanCount; fan++) {
      const bottom = fan * CELLS + 1;
      const topCell = this.topCells[fan]!;
      if (!(this.turns[fan]! & turn) || topCell <= bottom) continue;
      const carried = cells[direction === 1 ? bottom : topCell]!;
      if (direction === 1) for (let cell = bottom; cell < topCell; cell++) cells[cell] = cells[cell + 1]!;
      else for (let cell = topCell; cell > bottom; cell--) cells[cell] = cells[cell - 1]!;
      cells[direction === 1 ? topCell : bottom] = carried;
    }
    this.rotations -= direction;
    this.rehash();
  }

  private rehash(): void {
    this.low = this.high = 0;
    this.toggle(HOME_PLACE, this.home);
    this.toggle(ROTATIONS_PLACE, this.rotations);
    for (let fan = 0; fan < this.fanCount; fan++) {
      for (let cell = fan * CELLS + 1; cell <= this.topCells[fan]!; cell++)
        this.toggle(cell, this.cells[cell]!);
      if (this.rotations > 0 && this.turns[fan]! & LAST) this.toggle(TURNS_PLACE + fan, LAST);
      if (this.rotations > 1 && this.turns[fan]! & FIRST) this.toggle(TURNS_PLACE + fan, FIRST);
    }
  }
}

/**
 * Whether another suit's reversible moves could change what `SuitBoard.load` reads for this suit after a rotation.
 * It reads the second card of a fan only when two rotations are left, and before the rotation that card lay third.
 * Another suit decides whether there is a third card where its run starts right on a bottom card of this suit.
 */
export function dependsOnOtherSuits({ cells, topCells, rotations }: Board, suit: number): boolean {
  if (rotations !== MAX_SUIT_ROTATIONS + 1) return false;
  return topCells.some((topCell, fan) => {
    const second = fan * FAN_CELLS + 2;
    let runStart = topCell;
    while (runStart >= second && areLinked(cells[runStart]!, cells[runStart - 1]!)) runStart--;
    return (
      runStart === second && suitOfFace(cells[second - 1]!) === suit && suitOfFace(cells[second]!) !== suit
    );
  });
}

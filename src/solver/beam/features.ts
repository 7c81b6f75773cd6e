import { ACE, KING } from '../../engine/cards';
import { isEnd } from '../board/anchors';
import { FAN_CELLS, type Board } from '../board/board';
import {
  FACE_LIMIT,
  FAN_COUNT,
  MET,
  SUIT_COUNT,
  areLinked,
  downRankOf,
  faceAbove,
  faceBelow,
  lowestBit,
  makeFace,
  suitOfFace,
  upRankOf,
} from '../board/packed';
import { laterRanksOf, needOf } from './needs';

/*
 * The facts about a board that the beam weighs, each an index into a table of weights. A run is a stretch
 * of neighbours in a fan. A card's cover is the number of runs above its own; its height, the number of
 * cards beneath it, tells which rotation brings it up. A card is trapped when it lies under one of its
 * own suit that must go home after it.
 */

/* eslint-disable @typescript-eslint/no-duplicate-enum-values -- These are sizes, not cases. */
/** How many values each fact can have; larger ones count as the last. Enums, so that the build inlines them. */
const enum Kinds {
  Need = 16,
  Cover = 5,
  Height = 4,
  Runs = 7,
  Length = 10,
  Step = 6,
  Built = 25,
  BuiltInFours = 7,
  Open = 17,
  Fans = 5,
  Trapped = 3,
  ExtraRuns = 16,
  Anchors = 3,
}

/** Where each table starts. */
const enum Table {
  Card = 0,
  Blocked = Card + Kinds.Need * Kinds.Cover * Kinds.Height,
  Fan = Blocked + 4 * Kinds.Need * Kinds.Need,
  Run = Fan + Kinds.Runs * Kinds.Length,
  Chain = Run + Kinds.Need * Kinds.Cover * (Kinds.Cover + 1),
  Rise = Chain + 2 * Kinds.Step * Kinds.Cover * Kinds.Cover,
  Tops = Rise + 2 * Kinds.Step * Kinds.Cover * Kinds.Height,
  Traps = Tops + Kinds.Built * Kinds.Fans,
  Room = Traps + Kinds.BuiltInFours * Kinds.Trapped * Kinds.Fans * Kinds.Fans,
  Anchors = Room + Kinds.Open * Kinds.ExtraRuns,
}
export const FEATURE_COUNT = Table.Anchors + Kinds.BuiltInFours * Kinds.Anchors ** 3;

/** What is counted for each suit. The counts share one integer, a byte each. */
const enum Tally {
  Top = 1,
  Bottom = 1 << 8,
  Holder = 1 << 16,
  Trapped = 1 << 24,
}

const capped = (value: number, kinds: number): number => (value < kinds ? value : kinds - 1);

export class Features {
  /** The first `count` are those of the board last read. */
  readonly list = new Int32Array(512);
  count = 0;
  runCount = 0;
  /** Each suit's anchors, a byte each: as the fans lie, and as one and two rotations would leave them. */
  private readonly anchors = new Int32Array(3);
  /** For each face, a bit for each cover and for each height at which a copy lies. */
  private readonly covers = new Int32Array(FACE_LIMIT);
  private readonly heights = new Int32Array(FACE_LIMIT);
  private readonly tallies = new Int32Array(SUIT_COUNT);
  /** The lowest card of each run, and where its feature lies in the list. */
  private readonly runFaces = new Int32Array(FAN_CELLS);
  private readonly runSlots = new Int32Array(FAN_CELLS);

  read(board: Board): void {
    this.count = this.runCount = 0;
    this.covers.fill(1 << Kinds.Cover);
    this.heights.fill(1 << (Kinds.Height - 1));
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.tallies[suit] = 0;
    this.anchors[0] = this.anchors[1] = this.anchors[2] = 0;
    let open = 0;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const bottom = fan * FAN_CELLS + 1;
      if (board.topCells[fan]! < bottom) continue;
      this.readFan(board, bottom, board.topCells[fan]!);
      open++;
    }
    this.completeRuns();
    for (let suit = 0; suit < SUIT_COUNT; suit++) this.readSuit(suit, board.homes[suit]!);
    const extraRuns = capped((this.runCount - open + 3) >> 2, Kinds.ExtraRuns);
    this.list[this.count++] = Table.Room + open * Kinds.ExtraRuns + extraRuns;
  }

  private readFan({ cells, homes }: Board, bottom: number, topCell: number): void {
    const { list, covers, heights, tallies, runFaces, runSlots } = this;
    let { count, runCount } = this;
    let cover = 0;
    let isInRun = false;
    // Of the cards above: the latest need, and a bit for each face, in two halves.
    let latest = 0;
    let aboveLow = 0;
    let aboveHigh = 0;
    // A byte for each suit whose lowest card so far is an ace or a king; the same one and two cards earlier.
    let ends = 0;
    let ends1 = 0;
    let ends2 = 0;
    for (let cell = topCell; cell >= bottom; cell--) {
      const face = cells[cell]!;
      const need = needOf(homes, face);
      const height = capped(cell - bottom, Kinds.Height);
      covers[face]! |= 1 << cover;
      heights[face]! |= 1 << height;
      list[count++] = Table.Card + (need * Kinds.Cover + cover) * Kinds.Height + height;
      if (cell < topCell) {
        const ownSuit = (face < 32 ? aboveLow : aboveHigh) >>> (face & 16);
        const trapped = ownSuit & laterRanksOf(homes, face) ? 1 : 0;
        tallies[suitOfFace(face)]! += trapped * Tally.Trapped;
        list[count++] =
          Table.Blocked + (((isInRun ? 2 : 0) + trapped) * Kinds.Need + need) * Kinds.Need + latest;
      }
      isInRun = areLinked(face, cells[cell - 1]!);
      if (!isInRun) {
        runFaces[runCount] = face;
        runSlots[runCount++] = count;
        list[count++] = Table.Run + (need * Kinds.Cover + cover) * (Kinds.Cover + 1);
        cover = capped(cover + 1, Kinds.Cover);
      }
      ends2 = ends1;
      ends1 = ends;
      const suitByte = 1 << (suitOfFace(face) * 8);
      ends = isEnd(face) ? ends | suitByte : ends & ~suitByte;
      latest = Math.max(latest, need);
      if (face < 32) aboveLow |= 1 << face;
      else aboveHigh |= 1 << (face - 32);
    }
    this.anchors[0]! += ends;
    this.anchors[1]! += topCell > bottom ? ends1 : ends;
    this.anchors[2]! += topCell > bottom + 1 ? ends2 : ends;
    tallies[suitOfFace(cells[topCell]!)]! += Tally.Top;
    tallies[suitOfFace(cells[bottom]!)]! += Tally.Bottom;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (((suit < 2 ? aboveLow : aboveHigh) >>> ((suit & 1) * 16)) & 0xffff) tallies[suit]! += Tally.Holder;
    }
    const runs = capped(runCount - this.runCount, Kinds.Runs);
    list[count++] = Table.Fan + runs * Kinds.Length + capped(topCell - bottom, Kinds.Length);
    this.count = count;
    this.runCount = runCount;
  }

  /** A run gets out of the way by going onto a neighbour, so it matters how deep the nearest one lies. */
  private completeRuns(): void {
    const { list, covers, runFaces, runSlots } = this;
    for (let run = 0; run < this.runCount; run++) {
      const face = runFaces[run]!;
      list[runSlots[run]!]! += lowestBit(covers[faceAbove(face)]! | covers[faceBelow(face)]!);
    }
  }

  private readSuit(suit: number, home: number): void {
    const up = upRankOf(home);
    const down = downRankOf(home);
    const built = up - ACE + KING - down;
    const tally = this.tallies[suit]!;
    this.list[this.count++] = Table.Tops + built * Kinds.Fans + capped(tally & 255, Kinds.Fans);
    // Freeing a trapped card takes a second fan of its suit.
    const traps = (built >> 2) * Kinds.Trapped + capped(tally >> 24, Kinds.Trapped);
    const fans =
      capped((tally >> 16) & 255, Kinds.Fans) * Kinds.Fans + capped((tally >> 8) & 255, Kinds.Fans);
    this.list[this.count++] = Table.Traps + traps * Kinds.Fans * Kinds.Fans + fans;
    let anchors = built >> 2;
    for (let rotations = 0; rotations < 3; rotations++) {
      anchors =
        anchors * Kinds.Anchors + capped((this.anchors[rotations]! >> (suit * 8)) & 255, Kinds.Anchors);
    }
    this.list[this.count++] = Table.Anchors + anchors;
    if (home === MET) return;
    const crossed = up >= down ? 1 : 0;
    this.readChain(makeFace(suit, up), 1, crossed ? KING - up : down - up - 1, crossed);
    this.readChain(makeFace(suit, down), -1, crossed ? down - ACE : down - up - 1, crossed);
  }

  /** The next cards that one foundation needs: each is held up by the worst of those before it. */
  private readChain(face: number, direction: number, length: number, crossed: number): void {
    const { list, covers, heights } = this;
    let { count } = this;
    let worst = 0;
    for (let step = 0; step < length && step < Kinds.Step; step++) {
      face += direction;
      const cover = lowestBit(covers[face]!);
      const link = (crossed * Kinds.Step + step) * Kinds.Cover;
      list[count++] = Table.Chain + (link + worst) * Kinds.Cover + cover;
      list[count++] = Table.Rise + (link + cover) * Kinds.Height + lowestBit(heights[face]!);
      worst = Math.max(worst, cover);
    }
    this.count = count;
  }
}

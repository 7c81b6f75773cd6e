import { HOME_PLACE, type Board } from './board';
import { doubled } from './doubled';
import {
  FAN_COUNT,
  HOME,
  NO_FACE,
  REFUSED,
  SUIT_COUNT,
  afterPlay,
  afterTake,
  areLinked,
  faceAbove,
  faceBelow,
  faceOfMove,
  packMove,
  rankOfFace,
  sourceOf,
  suitOfFace,
  targetOf,
  type Face,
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

/**
 * A fan's top run as one number. The low bits are its top card. Above them is a bit for each card that lies on
 * another, set if it is the higher of the two, and then a 1 that marks the run's lowest card.
 */
type Run = number;
const FACE_BITS = 6;
const FACE_MASK = (1 << FACE_BITS) - 1;

const runOf = (face: Face): Run => (1 << FACE_BITS) | face;
const topOf = (run: Run): Face => run & FACE_MASK;
const liftableCount = (run: Run): number => 31 - FACE_BITS - Math.clz32(run);

const withCard = (run: Run, face: Face): Run =>
  ((((run >> FACE_BITS) << 1) | (face === faceAbove(topOf(run)) ? 1 : 0)) << FACE_BITS) | face;

const withoutCard = (run: Run): Run =>
  ((run >> (FACE_BITS + 1)) << FACE_BITS) |
  (run & (1 << FACE_BITS) ? faceBelow(topOf(run)) : faceAbove(topOf(run)));

/** What is kept of each arrangement. Its runs come last, one for each fan that the suit tops. */
const enum Field {
  Low,
  High,
  Home,
  Parent,
  Move,
  Gain,
  Runs,
}

const pilesOf = (move: PackedMove): number => (1 << sourceOf(move)) | (1 << targetOf(move));

/** The move that takes a reversible one back. */
export const reverseOf = (move: PackedMove): PackedMove =>
  packMove(faceOfMove(move), targetOf(move), sourceOf(move));

/**
 * Lists the arrangements that one suit's reversible moves reach, nearest first, and numbers them from 0 for the
 * board as it lies. It works on copies of the suit's runs, which is far quicker than moving the board about.
 */
export class ReversibleSearch {
  /** Moves tried so far. */
  work = 0;
  /** How many arrangements the last search has walked. */
  count = 0;
  /** Its irreversible moves, each after the number of an arrangement that allows it. */
  exits: number[] = [];
  private readonly seen = new HashSet();
  private suit = 0;
  private fanCount = 0;
  private readonly fans = new Int32Array(FAN_COUNT);
  /** The board's cell for the lowest card of each run. */
  private readonly baseCells = new Int32Array(FAN_COUNT);
  private records = new Int32Array(64 * (Field.Runs + FAN_COUNT));
  private recordSize = 0;
  /** For the arrangement in hand: its irreversible moves, and the piles of each move to an earlier one. */
  private readonly lifts: PackedMove[] = [];
  private readonly waysBack: number[] = [];
  private liftCount = 0;
  private wayBackCount = 0;

  constructor(private readonly board: Board) {}

  /** Whether `limit` arrangements were enough for all. */
  explore(suit: number, limit: number): boolean {
    this.load(suit);
    this.exits = [];
    for (this.count = 0; this.count < this.seen.size && this.count < limit; this.count++)
      this.branch(this.count);
    return this.count === this.seen.size;
  }

  /** The arrangement from which this one was first reached, and the move between them. */
  parentOf(arrangement: number): number {
    return this.records[arrangement * this.recordSize + Field.Parent]!;
  }

  moveTo(arrangement: number): PackedMove {
    return this.records[arrangement * this.recordSize + Field.Move]!;
  }

  pathTo(arrangement: number): PackedMove[] {
    const path: PackedMove[] = [];
    for (let at = arrangement; at !== 0; at = this.parentOf(at)) path.push(this.moveTo(at));
    return path.reverse();
  }

  /** How many more cards are home there. */
  gainOf(arrangement: number): number {
    return this.records[arrangement * this.recordSize + Field.Gain]!;
  }

  /** Adds the hash that `writeSuitHashes` would give there. */
  addHashOf(arrangement: number, hashes: HashSet): void {
    const at = arrangement * this.recordSize;
    hashes.add(this.records[at + Field.Low]!, this.records[at + Field.High]!);
  }

  private load(suit: number): void {
    const { records, seen } = this;
    const { cells, topCells, homes } = this.board;
    let low = zobristLow(HOME_PLACE + suit, homes[suit]!);
    let high = zobristHigh(HOME_PLACE + suit, homes[suit]!);
    let count = 0;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const topCell = topCells[fan]!;
      if (cells[topCell] === NO_FACE || suitOfFace(cells[topCell]!) !== suit) continue;
      let base = topCell;
      while (areLinked(cells[base]!, cells[base - 1]!)) base--;
      let run = 0;
      for (let cell = base; cell <= topCell; cell++) {
        run = cell === base ? runOf(cells[cell]!) : withCard(run, cells[cell]!);
        low ^= zobristLow(cell, cells[cell]!);
        high ^= zobristHigh(cell, cells[cell]!);
      }
      this.fans[count] = fan;
      this.baseCells[count] = base;
      records[Field.Runs + count++] = run;
    }
    this.suit = suit;
    this.fanCount = count;
    this.recordSize = Field.Runs + count;
    records[Field.Low] = low;
    records[Field.High] = high;
    records[Field.Home] = homes[suit]!;
    seen.clear();
    seen.add(low, high);
  }

  private branch(arrangement: number): void {
    // A table that grows on the way leaves this copy as it was.
    const { records, fanCount } = this;
    const at = arrangement * this.recordSize;
    const home = records[at + Field.Home]!;
    this.liftCount = this.wayBackCount = 0;
    for (let from = 0; from < fanCount; from++) {
      const face = topOf(records[at + Field.Runs + from]!);
      const above = faceAbove(face);
      const below = faceBelow(face);
      if (afterPlay(home, rankOfFace(face)) !== REFUSED) this.tryMove(arrangement, face, from, HOME);
      for (let to = 0; to < fanCount; to++) {
        const top = topOf(records[at + Field.Runs + to]!);
        if (top === above || top === below) this.tryMove(arrangement, face, from, to);
      }
      if (afterTake(home, rankOfFace(above)) !== REFUSED) this.tryMove(arrangement, above, HOME, from);
      if (afterTake(home, rankOfFace(below)) !== REFUSED) this.tryMove(arrangement, below, HOME, from);
    }
    this.keepExits(arrangement);
    this.work += 1 + fanCount;
  }

  /** A move that shares no pile with a way back was open in the earlier arrangement, and that step can wait. */
  private keepExits(arrangement: number): void {
    const { lifts, waysBack, wayBackCount } = this;
    for (let i = 0; i < this.liftCount; i++) {
      const piles = pilesOf(lifts[i]!);
      let way = 0;
      while (way < wayBackCount && waysBack[way]! & piles) way++;
      if (way === wayBackCount) this.exits.push(arrangement, lifts[i]!);
    }
  }

  /** `from` and `to` are `HOME`, or count among the suit's fans. */
  private tryMove(arrangement: number, face: Face, from: number, to: number): void {
    const { records, fans, baseCells, seen } = this;
    const at = arrangement * this.recordSize;
    const move = packMove(face, from === HOME ? HOME : fans[from]!, to === HOME ? HOME : fans[to]!);
    let low = records[at + Field.Low]!;
    let high = records[at + Field.High]!;
    let home = records[at + Field.Home]!;
    if (from !== HOME) {
      const height = liftableCount(records[at + Field.Runs + from]!);
      if (height === 0) return void (this.lifts[this.liftCount++] = move);
      low ^= zobristLow(baseCells[from]! + height, face);
      high ^= zobristHigh(baseCells[from]! + height, face);
    }
    if (to !== HOME) {
      const cell = baseCells[to]! + liftableCount(records[at + Field.Runs + to]!) + 1;
      low ^= zobristLow(cell, face);
      high ^= zobristHigh(cell, face);
    }
    if (from === HOME || to === HOME) {
      const place = HOME_PLACE + this.suit;
      const before = home;
      home = to === HOME ? afterPlay(before, rankOfFace(face)) : afterTake(before, rankOfFace(face));
      low ^= zobristLow(place, before) ^ zobristLow(place, home);
      high ^= zobristHigh(place, before) ^ zobristHigh(place, home);
    }
    this.work += 2;
    const count = seen.size;
    const reached = seen.numberOf(low, high);
    if (reached < arrangement) this.waysBack[this.wayBackCount++] = pilesOf(move);
    if (reached < count) return;
    const next = reached * this.recordSize;
    if (next + this.recordSize > this.records.length) this.records = doubled(this.records);
    const out = this.records;
    for (let i = Field.Runs; i < this.recordSize; i++) out[next + i] = records[at + i]!;
    if (from !== HOME) out[next + Field.Runs + from] = withoutCard(records[at + Field.Runs + from]!);
    if (to !== HOME) out[next + Field.Runs + to] = withCard(records[at + Field.Runs + to]!, face);
    out[next + Field.Low] = low;
    out[next + Field.High] = high;
    out[next + Field.Home] = home;
    out[next + Field.Parent] = arrangement;
    out[next + Field.Move] = move;
    out[next + Field.Gain] = records[at + Field.Gain]! + (to === HOME ? 1 : from === HOME ? -1 : 0);
  }
}

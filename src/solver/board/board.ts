import { SUITS } from '../../engine/cards';
import { FANS, downOf, upOf } from '../../engine/piles';
import { topRankOf, type Position } from '../../engine/position';
import {
  FAN_COUNT,
  HOME,
  REFUSED,
  ROTATION,
  SUIT_COUNT,
  afterPlay,
  afterTake,
  areLinked,
  faceOfCard,
  faceOfMove,
  homeOf,
  rankOfFace,
  sourceOf,
  suitOfFace,
  targetOf,
  type Face,
  type Home,
  type PackedMove,
  type Path,
} from './packed';
import { zobristHigh, zobristLow } from './zobrist';

/** Cells for each fan: a floor that stays `NO_FACE`, then room for every card that can move. */
export const FAN_CELLS = 97;
/** Places for the hash, after the cells: one for each suit's home, then the rotations. */
export const HOME_PLACE = FAN_COUNT * FAN_CELLS;
const ROTATIONS_PLACE = HOME_PLACE + SUIT_COUNT;

/** A position packed for search. It changes in place, and its trail of moves takes the changes back. */
export class Board {
  readonly cells = new Uint8Array(FAN_COUNT * FAN_CELLS);
  /** The cell of each fan's top card, or its floor. */
  readonly topCells = new Int32Array(FAN_COUNT);
  readonly homes = new Uint8Array(SUIT_COUNT);
  rotations = 0;
  /** Cards in the fans. */
  left = 0;
  low = 0;
  high = 0;
  /** How many moves the trail holds. */
  depth = 0;
  private readonly trail: PackedMove[] = [];

  constructor({ piles, rotations }: Position) {
    FANS.forEach((name, fan) => {
      this.topCells[fan] = fan * FAN_CELLS;
      for (const card of piles[name]) this.put(fan, faceOfCard(card));
    });
    SUITS.forEach((suit, index) => {
      const position = { piles, rotations };
      this.homes[index] = homeOf(topRankOf(position, upOf(suit)), topRankOf(position, downOf(suit)));
      this.toggle(HOME_PLACE + index, this.homes[index]);
    });
    this.rotations = rotations;
    this.toggle(ROTATIONS_PLACE, rotations);
  }

  top(fan: number): Face {
    return this.cells[this.topCells[fan]!]!;
  }

  /** Whether the top card lies on a neighbour, so that it could come back after a move. */
  liesOnNeighbour(fan: number): boolean {
    const topCell = this.topCells[fan]!;
    return areLinked(this.cells[topCell]!, this.cells[topCell - 1]!);
  }

  goesHome(face: Face): boolean {
    return afterPlay(this.homes[suitOfFace(face)]!, rankOfFace(face)) !== REFUSED;
  }

  comesBack(face: Face): boolean {
    return afterTake(this.homes[suitOfFace(face)]!, rankOfFace(face)) !== REFUSED;
  }

  allows(move: PackedMove): boolean {
    if (move === ROTATION) return this.rotations > 0;
    const face = faceOfMove(move);
    const lifts = sourceOf(move) === HOME ? this.comesBack(face) : this.top(sourceOf(move)) === face;
    return (
      lifts && (targetOf(move) === HOME ? this.goesHome(face) : areLinked(face, this.top(targetOf(move))))
    );
  }

  /** The move must be allowed. */
  make(move: PackedMove): void {
    this.trail[this.depth++] = move;
    if (move === ROTATION) this.rotate(1);
    else this.moveCard(faceOfMove(move), sourceOf(move), targetOf(move));
  }

  follow(path: Path): void {
    for (let i = 0; i < path.length; i++) this.make(path[i]!);
  }

  backTo(depth: number): void {
    while (this.depth > depth) {
      const move = this.trail[--this.depth]!;
      if (move === ROTATION) this.rotate(-1);
      else this.moveCard(faceOfMove(move), targetOf(move), sourceOf(move));
    }
  }

  pathSince(depth: number): PackedMove[] {
    return this.trail.slice(depth, this.depth);
  }

  /** Adds a card with no regard to the rules or the trail. */
  put(fan: number, face: Face): void {
    const cell = ++this.topCells[fan]!;
    this.cells[cell] = face;
    this.toggle(cell, face);
    this.left++;
  }

  /** Removes a top card in the same way. */
  take(fan: number): void {
    this.toggle(this.topCells[fan]!, this.top(fan));
    this.topCells[fan]!--;
    this.left--;
  }

  private toggle(place: number, thing: number): void {
    this.low ^= zobristLow(place, thing);
    this.high ^= zobristHigh(place, thing);
  }

  private setHome(suit: number, home: Home): void {
    this.toggle(HOME_PLACE + suit, this.homes[suit]!);
    this.homes[suit] = home;
    this.toggle(HOME_PLACE + suit, home);
  }

  private moveCard(face: Face, from: number, to: number): void {
    const suit = suitOfFace(face);
    if (from === HOME) this.setHome(suit, afterTake(this.homes[suit]!, rankOfFace(face)));
    else this.take(from);
    if (to === HOME) this.setHome(suit, afterPlay(this.homes[suit]!, rankOfFace(face)));
    else this.put(to, face);
  }

  private rotate(direction: 1 | -1): void {
    const { cells, topCells } = this;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const bottom = fan * FAN_CELLS + 1;
      const topCell = topCells[fan]!;
      let carried = direction === 1 ? cells[bottom]! : cells[topCell]!;
      for (let i = 0; i <= topCell - bottom; i++) {
        const cell = direction === 1 ? topCell - i : bottom + i;
        const face = cells[cell]!;
        cells[cell] = carried;
        this.toggle(cell, face);
        this.toggle(cell, carried);
        carried = face;
      }
    }
    this.toggle(ROTATIONS_PLACE, this.rotations);
    this.rotations -= direction;
    this.toggle(ROTATIONS_PLACE, this.rotations);
  }
}

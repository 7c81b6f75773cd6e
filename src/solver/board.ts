import { SUITS } from '../engine/cards';
import { FANS, downOf, upOf } from '../engine/piles';
import { topRankOf, type Position } from '../engine/position';
import { SUIT_COUNT, areLinked, faceOfCard, rankOfFace, suitOfFace, type Face } from './faces';
import { REFUSED, afterPlay, afterTake, homeOf, type Home } from './homes';
import { FAN_COUNT, HOME, TURN, faceOfHop, sourceOf, targetOf, type Hop, type Path } from './hops';
import { highKey, lowKey } from './keys';

/** Cells for each fan: a floor that stays `NO_FACE`, then room for every card that can move. */
export const FAN_CELLS = 97;
/** Places for the fingerprint, after the cells: one for each suit's home, then the rotations. */
export const HOME_PLACE = FAN_COUNT * FAN_CELLS;
const ROTATIONS_PLACE = HOME_PLACE + SUIT_COUNT;

/** A position packed for search. It changes in place, and its trail of hops takes the changes back. */
export class Board {
  readonly cells = new Uint8Array(FAN_COUNT * FAN_CELLS);
  /** The cell of each fan's top card, or its floor. */
  readonly tips = new Int32Array(FAN_COUNT);
  readonly homes = new Uint8Array(SUIT_COUNT);
  rotations = 0;
  /** Cards in the fans. */
  left = 0;
  low = 0;
  high = 0;
  /** How many hops the trail holds. */
  depth = 0;
  private readonly trail: Hop[] = [];

  constructor({ piles, rotations }: Position) {
    FANS.forEach((name, fan) => {
      this.tips[fan] = fan * FAN_CELLS;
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
    return this.cells[this.tips[fan]!]!;
  }

  /** Whether the top card lies on a neighbour, so that it could come back after a move. */
  isLoose(fan: number): boolean {
    const tip = this.tips[fan]!;
    return areLinked(this.cells[tip]!, this.cells[tip - 1]!);
  }

  goesHome(face: Face): boolean {
    return afterPlay(this.homes[suitOfFace(face)]!, rankOfFace(face)) !== REFUSED;
  }

  comesBack(face: Face): boolean {
    return afterTake(this.homes[suitOfFace(face)]!, rankOfFace(face)) !== REFUSED;
  }

  allows(hop: Hop): boolean {
    if (hop === TURN) return this.rotations > 0;
    const face = faceOfHop(hop);
    const lifts = sourceOf(hop) === HOME ? this.comesBack(face) : this.top(sourceOf(hop)) === face;
    return lifts && (targetOf(hop) === HOME ? this.goesHome(face) : areLinked(face, this.top(targetOf(hop))));
  }

  /** The hop must be allowed. */
  make(hop: Hop): void {
    this.trail[this.depth++] = hop;
    if (hop === TURN) this.turn(1);
    else this.carry(faceOfHop(hop), sourceOf(hop), targetOf(hop));
  }

  follow(path: Path): void {
    for (let i = 0; i < path.length; i++) this.make(path[i]!);
  }

  backTo(depth: number): void {
    while (this.depth > depth) {
      const hop = this.trail[--this.depth]!;
      if (hop === TURN) this.turn(-1);
      else this.carry(faceOfHop(hop), targetOf(hop), sourceOf(hop));
    }
  }

  pathSince(depth: number): Hop[] {
    return this.trail.slice(depth, this.depth);
  }

  private toggle(place: number, thing: number): void {
    this.low ^= lowKey(place, thing);
    this.high ^= highKey(place, thing);
  }

  private put(fan: number, face: Face): void {
    const cell = ++this.tips[fan]!;
    this.cells[cell] = face;
    this.toggle(cell, face);
    this.left++;
  }

  private setHome(suit: number, home: Home): void {
    this.toggle(HOME_PLACE + suit, this.homes[suit]!);
    this.homes[suit] = home;
    this.toggle(HOME_PLACE + suit, home);
  }

  private carry(face: Face, from: number, to: number): void {
    const suit = suitOfFace(face);
    if (from === HOME) this.setHome(suit, afterTake(this.homes[suit]!, rankOfFace(face)));
    else {
      this.toggle(this.tips[from]!--, face);
      this.left--;
    }
    if (to === HOME) this.setHome(suit, afterPlay(this.homes[suit]!, rankOfFace(face)));
    else this.put(to, face);
  }

  private turn(direction: 1 | -1): void {
    const { cells, tips } = this;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const bottom = fan * FAN_CELLS + 1;
      const tip = tips[fan]!;
      let carried = direction === 1 ? cells[bottom]! : cells[tip]!;
      for (let i = 0; i <= tip - bottom; i++) {
        const cell = direction === 1 ? tip - i : bottom + i;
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

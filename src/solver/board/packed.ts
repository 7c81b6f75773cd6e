import {
  ACE,
  KING,
  SUITS,
  areNeighbours,
  cardOf,
  rankOf,
  suitOf,
  type Card,
  type Rank,
} from '../../engine/cards';
import { FANS } from '../../engine/piles';

/** A card as the solver packs it: `suit * 16 + rank`. Twins are equal. */
export type Face = number;
export const NO_FACE: Face = 0;
export const FACE_LIMIT = 64;
export const SUIT_COUNT = SUITS.length;

export const makeFace = (suit: number, rank: Rank): Face => (suit << 4) | rank;
export const suitOfFace = (face: Face): number => face >> 4;
export const rankOfFace = (face: Face): Rank => face & 15;
export const faceOfCard = (card: Card): Face => makeFace(SUITS.indexOf(suitOf(card)), rankOf(card));

/** The neighbours on a fan, where king and ace touch. */
export const faceAbove = (face: Face): Face => (rankOfFace(face) === KING ? face - KING + ACE : face + 1);
export const faceBelow = (face: Face): Face => (rankOfFace(face) === ACE ? face + KING - ACE : face - 1);

const LINKS = new Uint8Array(FACE_LIMIT * FACE_LIMIT);
for (const suit of SUITS) {
  for (let a = cardOf(ACE, suit); a <= cardOf(KING, suit); a++) {
    for (let b = cardOf(ACE, suit); b <= cardOf(KING, suit); b++) {
      if (areNeighbours(a, b)) LINKS[faceOfCard(a) * FACE_LIMIT + faceOfCard(b)] = 1;
    }
  }
}

export const areLinked = (a: Face, b: Face): boolean => LINKS[a * FACE_LIMIT + b] === 1;

/**
 * A suit's two foundations as one pile: `up * 16 + down`, by their top ranks. Foundations that have met
 * are `MET` wherever they meet, so the search never makes a transfer.
 */
export type Home = number;
export const HOME_LIMIT = 256;
export const REFUSED: Home = 0;
export const MET: Home = ACE * 16 + ACE + 1;

export const homeOf = (up: Rank, down: Rank): Home => (up + 1 === down ? MET : up * 16 + down);
export const upRankOf = (home: Home): Rank => home >> 4;
export const downRankOf = (home: Home): Rank => home & 15;

const AFTER_PLAY = new Uint8Array(HOME_LIMIT * 16);
const AFTER_TAKE = new Uint8Array(HOME_LIMIT * 16);

function connect(before: Home, rank: Rank, after: Home): void {
  AFTER_PLAY[before * 16 + rank] = after;
  AFTER_TAKE[after * 16 + rank] = before;
}

for (let up = ACE; up <= KING; up++) {
  for (let down = ACE; down <= KING; down++) {
    if (up < KING) connect(homeOf(up, down), up + 1, homeOf(up + 1, down));
    if (down > ACE) connect(homeOf(up, down), down - 1, homeOf(up, down - 1));
  }
}

/** The foundations once they have taken this rank, or `REFUSED`. */
export const afterPlay = (home: Home, rank: Rank): Home => AFTER_PLAY[home * 16 + rank]!;
/** The foundations once they have given this rank back, or `REFUSED`. */
export const afterTake = (home: Home, rank: Rank): Home => AFTER_TAKE[home * 16 + rank]!;

export const FAN_COUNT = FANS.length;
/** The solver's piles are the fans, 0 to 15, and this one: the foundations of the card's suit. */
export const HOME = FAN_COUNT;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** A face and the piles that it goes from and to, or `ROTATION` for a rotation. */
export type PackedMove = number;
export type Path = readonly PackedMove[];
export const ROTATION: PackedMove = 0;

export const packMove = (face: Face, from: number, to: number): PackedMove => (face << 10) | (from << 5) | to;
export const faceOfMove = (move: PackedMove): Face => move >> 10;
export const sourceOf = (move: PackedMove): number => (move >> 5) & 31;
export const targetOf = (move: PackedMove): number => move & 31;

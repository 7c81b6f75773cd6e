import { ACE, KING, SUITS, areNeighbours, cardOf, rankOf, suitOf } from '../engine/cards';
import type { Card, Rank } from '../engine/cards';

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

import { ACE, CARD_COUNT, KING, SUITS, rankOf, suitOf, type Card, type Suit } from './cards';
import { FANS } from './piles';
import type { Position } from './position';

/*
 * The last card of a suit to go home is an ace or a king, with none of its suit beneath it. No move puts a
 * card in such a place, only the deal or a rotation. A card that lies so is an anchor, and every suit needs one.
 * The rule works on bits, one for each suit, since the solver asks it in its inner loop.
 */

const ALL_SUITS = 15;
const END = 16;
const NEAR_END = 32;

/** All that the rule needs to know of a card. */
export const traitsOf = (card: Card): number =>
  (1 << SUITS.indexOf(suitOf(card))) |
  (rankOf(card) === ACE || rankOf(card) === KING ? END : 0) |
  (rankOf(card) <= ACE + 1 || rankOf(card) >= KING - 1 ? NEAR_END : 0);

/**
 * The suits that a fan holds and, four bits higher, those that have an anchor in it or may yet get one.
 * The fan is `cards[bottom]` to `cards[top]`, and `traits` holds `traitsOf` for each value in it.
 */
export function anchorBits(
  traits: Uint8Array,
  cards: ArrayLike<number>,
  bottom: number,
  top: number,
  rotations: number,
): number {
  let bits = 0;
  let below = 0;
  for (let at = bottom; at <= top; at++) {
    const trait = traits[cards[at]!]!;
    const suit = trait & ALL_SUITS;
    bits |= suit;
    if (trait & END && !(below & suit)) bits |= suit << 4;
    if (at > bottom || rotations === 0) below |= suit;
    // The rotation takes the bottom card from under the others, and an ace or a king may be put on it first.
    else if (trait & NEAR_END) bits |= suit << 4;
  }
  return bits;
}

/** The rule says nothing with more rotations left than this. */
export const ANCHOR_ROTATIONS = 1;

/** From the `anchorBits` of all fans together: the suits that have no anchor and can get none. */
export const adriftBits = (bits: number): number => bits & ~(bits >> 4) & ALL_SUITS;

const TRAITS = Uint8Array.from({ length: CARD_COUNT }, (_, card) => traitsOf(card));

/** The unfinished suits that have no anchor and can get none. Any such suit loses the game. */
export function suitsAdrift({ piles, rotations }: Position): Suit[] {
  if (rotations > ANCHOR_ROTATIONS) return [];
  let bits = 0;
  for (const fan of FANS) bits |= anchorBits(TRAITS, piles[fan], 0, piles[fan].length - 1, rotations);
  return SUITS.filter((_, index) => adriftBits(bits) & (1 << index));
}

import { ACE, CARD_COUNT, KING, SUITS, rankOf, suitOf, type Card, type Suit } from './cards';
import { FANS } from './piles';
import type { Position } from './position';

/*
 * The last card of a suit to go home is an ace or a king, with none of its suit beneath it. No move puts a
 * card in such a place, only the deal or a rotation. A card that lies so is an anchor, and every suit needs one.
 * The rule works on bits, one for each suit, since the solver asks it in its inner loop.
 */

export const isEndCard = (card: Card): boolean => rankOf(card) === ACE || rankOf(card) === KING;

/** The anchors that lie in the fans now. */
export const anchorsOf = ({ piles }: Position): Card[] =>
  FANS.flatMap((fan) =>
    piles[fan].filter(
      (card) => isEndCard(card) && piles[fan].find((other) => suitOf(other) === suitOf(card)) === card,
    ),
  );

/** The suits that have a bit in the set. */
export const suitsOfBits = (set: number): Suit[] => SUITS.filter((_, index) => set & (1 << index));

const ALL_SUITS = 15;
const STEPS_SHIFT = 4;

/** All that the rule needs to know of a card: its suit, and how many ranks it is from an ace or a king. */
export const traitsOf = (card: Card): number =>
  (1 << SUITS.indexOf(suitOf(card))) | (Math.min(rankOf(card) - ACE, KING - rankOf(card)) << STEPS_SHIFT);

/**
 * The suits that a fan holds and, four bits higher, those that have an anchor in it or may yet get one.
 * The fan is `cards[bottom]` to `cards[top]`, and `traits` holds `traitsOf` for each value in it.
 * `beneath` gains, at each anchor's suit bit, a bit for the set of suits that must stay under that anchor.
 */
export function anchorBits(
  traits: Uint8Array,
  cards: ArrayLike<number>,
  bottom: number,
  top: number,
  rotations: number,
  beneath?: Int32Array,
): number {
  let bits = 0;
  let below = 0;
  for (let at = bottom; at <= top; at++) {
    const trait = traits[cards[at]!]!;
    const suit = trait & ALL_SUITS;
    bits |= suit;
    // Each rotation takes one card from under the others. Those left over can carry a run up to an ace or a king.
    const spare = rotations - (at - bottom);
    if (trait >> STEPS_SHIFT <= Math.max(spare, 0) && !(below & suit)) {
      bits |= suit << 4;
      if (beneath) beneath[suit]! |= 1 << below;
    }
    if (spare <= 0) below |= suit;
  }
  return bits;
}

/** With more rotations left than this the rule still holds, but a player cannot check it by eye. */
export const ANCHOR_ROTATIONS = 1;

/** From the `anchorBits` of all fans together: the suits that have no anchor and can get none. */
export const adriftBits = (bits: number): number => bits & ~(bits >> 4) & ALL_SUITS;

const TRAITS = Uint8Array.from({ length: CARD_COUNT }, (_, card) => traitsOf(card));

/** The unfinished suits that have no anchor and can get none. Any such suit loses the game. */
export function suitsAdrift({ piles, rotations }: Position): Suit[] {
  if (rotations > ANCHOR_ROTATIONS) return [];
  let bits = 0;
  for (const fan of FANS) bits |= anchorBits(TRAITS, piles[fan], 0, piles[fan].length - 1, rotations);
  return suitsOfBits(adriftBits(bits));
}

/** For each set of suits, a bit for each of its subsets. */
const SUBSETS = Int32Array.from({ length: ALL_SUITS + 1 }, (_, set) => {
  let subsets = 0;
  for (let subset = 0; subset <= set; subset++) if ((subset & set) === subset) subsets |= 1 << subset;
  return subsets;
});

/**
 * A suit finishes before any that lies under its last anchor. So some suit must be able to finish last, another
 * before it, and so on. These are the suits left over, which lose the game; those adrift are among them.
 */
export function deadlockedBits(bits: number, beneath: Int32Array): number {
  let waiting = bits & ALL_SUITS;
  for (let before = 0; waiting !== before;) {
    before = waiting;
    for (let suit = 1; suit < ALL_SUITS; suit <<= 1)
      if (beneath[suit]! & SUBSETS[ALL_SUITS & ~waiting]!) waiting &= ~suit;
  }
  return waiting;
}

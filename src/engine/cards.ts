export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];

/** 1 (ace) to 13 (king). */
export type Rank = number;
export const ACE: Rank = 1;
export const KING: Rank = 13;

/**
 * One of the 104 cards: `copy * 52 + suit * 13 + rank - 1`. Twins differ only in `copy`, which the
 * rules ignore; it lets the table follow each card from one position to the next.
 */
export type Card = number;
export const DECK_SIZE = 52;
export const CARD_COUNT = 2 * DECK_SIZE;

const RANK_LETTERS = 'A23456789TJQK';

/** The first of the two cards with this rank and suit. */
export const cardOf = (rank: Rank, suit: Suit): Card => SUITS.indexOf(suit) * KING + rank - 1;
/** 0 to 51: the same for both twins. */
export const faceOf = (card: Card): Card => card % DECK_SIZE;
export const rankOf = (card: Card): Rank => (card % KING) + 1;
export const suitOf = (card: Card): Suit => SUITS[Math.floor(faceOf(card) / KING)]!;
export const areTwins = (a: Card, b: Card): boolean => faceOf(a) === faceOf(b);

/** Same suit and one rank apart, where king and ace count as neighbours. */
export function areNeighbours(a: Card, b: Card): boolean {
  const gap = Math.abs(rankOf(a) - rankOf(b));
  return suitOf(a) === suitOf(b) && (gap === 1 || gap === KING - ACE);
}

export const makeCard = (card: Card): string => RANK_LETTERS[rankOf(card) - 1] + suitOf(card);

const CARDS_BY_NAME = new Map(Array.from({ length: DECK_SIZE }, (_, card) => [makeCard(card), card]));

export const parseCard = (name: string): Card | undefined => CARDS_BY_NAME.get(name);

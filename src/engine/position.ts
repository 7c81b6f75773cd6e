import {
  ACE,
  CARD_COUNT,
  DECK_SIZE,
  KING,
  cardOf,
  faceOf,
  rankOf,
  type Card,
  type Rank,
  type Suit,
} from './cards';
import { FANS, FOUNDATIONS, PILES, buildsUp, isFan, mapPiles, suitOfFoundation } from './piles';
import type { Foundation, Pile } from './piles';

export const STANDARD_ROTATIONS = 3;
export const MAX_ROTATIONS = 9;

/** Exactly two decks. Every pile reads bottom to top. */
export interface Position {
  readonly piles: Readonly<Record<Pile, readonly Card[]>>;
  readonly rotations: number;
}

/** A layout that nobody has checked yet. Twins need not be told apart. */
export interface Setup {
  /** Sixteen fans, bottom to top. */
  readonly fans: readonly (readonly Card[])[];
  /** The rank on top of each foundation. */
  readonly up: Readonly<Record<Suit, Rank>>;
  readonly down: Readonly<Record<Suit, Rank>>;
  readonly rotations: number;
}

export interface Miscount {
  /** Each listed once for every copy too many or too few. */
  readonly extra: readonly Card[];
  readonly missing: readonly Card[];
}

function cardsIn(setup: Setup, pile: Pile): readonly Card[] {
  if (isFan(pile)) return setup.fans[Number(pile) - 1] ?? [];
  const suit = suitOfFoundation(pile);
  return buildsUp(pile)
    ? Array.from({ length: setup.up[suit] }, (_, i) => cardOf(ACE + i, suit))
    : Array.from({ length: KING + 1 - setup.down[suit] }, (_, i) => cardOf(KING - i, suit));
}

/** How the setup differs from two decks, if it does. */
export function miscountOf(setup: Setup): Miscount | undefined {
  const surplus = new Array<number>(DECK_SIZE).fill(-2);
  for (const pile of PILES) for (const card of cardsIn(setup, pile)) surplus[faceOf(card)]!++;
  const listed = (sign: number): Card[] =>
    surplus.flatMap((count, card) => new Array<Card>(Math.max(0, sign * count)).fill(card));
  return surplus.some((count) => count !== 0) ? { extra: listed(1), missing: listed(-1) } : undefined;
}

/** Throws on a setup that is not two decks: ask `miscountOf` first about anything from outside. */
export function positionOf(setup: Setup): Position {
  if (miscountOf(setup)) throw new RangeError('The setup does not hold exactly two decks.');
  const seen = new Set<Card>();
  const identify = (card: Card): Card => {
    const face = faceOf(card);
    if (seen.has(face)) return face + DECK_SIZE;
    seen.add(face);
    return face;
  };
  return { piles: mapPiles((pile) => cardsIn(setup, pile).map(identify)), rotations: setup.rotations };
}

export const topOf = (position: Position, pile: Pile): Card | undefined => position.piles[pile].at(-1);

export const topRankOf = (position: Position, foundation: Foundation): Rank =>
  rankOf(topOf(position, foundation)!);

/** The card that a foundation takes next; none once it is finished. */
export function neededBy(position: Position, foundation: Foundation): Card | undefined {
  if (position.piles[foundation].length === KING) return undefined;
  const rank = topRankOf(position, foundation) + (buildsUp(foundation) ? 1 : -1);
  return cardOf(rank, suitOfFoundation(foundation));
}

export const cardsHome = (position: Position): number =>
  FOUNDATIONS.reduce((count, foundation) => count + position.piles[foundation].length, 0);

export const cardsLeft = (position: Position): number => CARD_COUNT - cardsHome(position);

export const isWon = (position: Position): boolean =>
  FOUNDATIONS.every((foundation) => position.piles[foundation].length === KING);

/** Equal for positions that differ only in which twin lies where. */
export const keyOf = (position: Position): string =>
  [
    position.rotations,
    ...FANS.map((fan) => position.piles[fan].map(faceOf).join()),
    ...FOUNDATIONS.map((foundation) => position.piles[foundation].length),
  ].join('|');

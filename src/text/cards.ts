import { ACE, KING, parseCard, rankOf, suitOf, type Card, type Rank, type Suit } from '../engine/cards';
import type { Pile } from '../engine/piles';

const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** As printed on a card. */
export const rankIndex = (rank: Rank): string =>
  rank === ACE ? 'A' : (['J', 'Q', 'K'][rank - 11] ?? String(rank));

/** "6|7": the tops of a suit's two foundations where they meet. */
export const meetingLabel = (point: Rank): string => `${rankIndex(point)}|${rankIndex(point + 1)}`;

/** "9♦". Sentences name cards this way; the page draws the suit, and a screen reader gets `spoken`. */
export const shortCard = (card: Card): string => rankIndex(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];

export type FanEnds = readonly (readonly [Pile, Card])[];

export const inOrder = (cards: readonly Card[]): string => cards.map(shortCard).join(', ');
export const byFan = (ends: FanEnds): string =>
  ends.map(([fan, card]) => `${fan}:\u00a0${shortCard(card)}`).join(', ');

/** A phrase about a card, for a card given in the notation: `the('9D')`. */
export const byName =
  (phrase: (card: Card) => string) =>
  (name: string): string =>
    phrase(parseCard(name)!);

const CARDS_BY_SHORT_NAME = new Map(Array.from({ length: 4 * KING }, (_, card) => [shortCard(card), card]));

/** Splits a sentence into its plain stretches and the cards that it names. */
export const splitAtCards = (text: string): (string | Card)[] =>
  text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((part) => CARDS_BY_SHORT_NAME.get(part) ?? part);

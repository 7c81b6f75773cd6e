import { ACE, KING, rankOf, suitOf, type Card, type Rank, type Suit } from '../engine/cards';
import { buildsUp, isFan, suitOfFoundation, type Foundation, type Pile } from '../engine/piles';
import type { Catalog } from './language';

const QUEEN: Rank = 12;
export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** As printed on a card. */
export const rankIndex = (rank: Rank): string =>
  rank === ACE ? 'A' : (['J', 'Q', 'K'][rank - 11] ?? String(rank));

/** "6|7": the tops of a suit's two foundations where they meet. */
export const meetingLabel = (point: Rank): string => `${rankIndex(point)}|${rankIndex(point + 1)}`;

/** "9♦". Sentences name cards this way; the page draws the suit, and a screen reader gets `spoken`. */
export const shortCard = (card: Card): string => rankIndex(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];

const EN_RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const IT_RANKS = 'asso due tre quattro cinque sei sette otto nove dieci fante donna re'.split(' ');

const en = {
  rank: (rank: Rank): string => EN_RANKS[rank - 1]!,
  suit: (suit: Suit): string => ({ C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' })[suit],
  card: (card: Card): string => `${en.rank(rankOf(card))} of ${en.suit(suitOf(card))}`,
  direction: (foundation: Foundation): string => (buildsUp(foundation) ? 'up' : 'down'),
  pile: (pile: Pile): string =>
    isFan(pile) ? `fan ${pile}` : `${en.suit(suitOfFoundation(pile))} ${en.direction(pile)} foundation`,
};

const it: typeof en = {
  rank: (rank) => IT_RANKS[rank - 1]!,
  suit: (suit) => ({ C: 'fiori', D: 'quadri', H: 'cuori', S: 'picche' })[suit],
  card: (card) => `${it.rank(rankOf(card))} di ${it.suit(suitOf(card))}`,
  direction: (foundation) => (buildsUp(foundation) ? 'crescente' : 'decrescente'),
  pile: (pile) =>
    isFan(pile) ? `ventaglio ${pile}` : `base ${it.direction(pile)} di ${it.suit(suitOfFoundation(pile))}`,
};

export const names: Catalog<typeof en> = { en, it };

/** English grammar: "the 9♦", "fan 3", "the up foundation". */
export const the = (card: Card): string => `the ${shortCard(card)}`;
export const thePile = (pile: Pile): string =>
  isFan(pile) ? en.pile(pile) : `the ${en.direction(pile)} foundation`;

/** Italian articles follow the rank as it is said: l'asso, l'otto, la donna, il re. */
const withArticle =
  (masculine: string, elided: string, feminine: string) =>
  (card: Card): string => {
    const rank = rankOf(card);
    if (rank === ACE || rank === 8) return `${elided}'${shortCard(card)}`;
    return `${rank === QUEEN ? feminine : masculine} ${shortCard(card)}`;
  };
export const il = withArticle('il', 'l', 'la');
export const sul = withArticle('sul', 'sull', 'sulla');
export const del = withArticle('del', 'dell', 'della');
export const al = withArticle('al', 'all', 'alla');

const pileWithArticle =
  (masculine: string, feminine: string) =>
  (pile: Pile): string =>
    isFan(pile) ? `${masculine} ${it.pile(pile)}` : `${feminine} base ${it.direction(pile)}`;
export const sulPile = pileWithArticle('sul', 'sulla');
export const dalPile = pileWithArticle('dal', 'dalla');

const CARDS_BY_SHORT_NAME = new Map(Array.from({ length: 4 * KING }, (_, card) => [shortCard(card), card]));

/** Splits a sentence into its plain stretches and the cards that it names. */
export const splitAtCards = (text: string): (string | Card)[] =>
  text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((part) => CARDS_BY_SHORT_NAME.get(part) ?? part);

/** The sentence with its cards in words: "l'8♣" becomes "l'otto di fiori". */
export const spoken = (text: string, words: typeof en): string =>
  splitAtCards(text)
    .map((part) => (typeof part === 'string' ? part : words.card(part)))
    .join('');

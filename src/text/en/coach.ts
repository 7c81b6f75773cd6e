import type { FanCard, Link, UsefulTransfer } from '../../coach/checks';
import { areTwins, suitOf, type Card, type Suit } from '../../engine/cards';
import { shortCard } from '../cards';
import { capitalise } from '../formats';
import { format } from './format';
import { the, thePile } from './grammar';
import { names } from './names';

export const coach = {
  noRotation: 'No rotations are left.',
  both: (card: Card): string => `${shortCard(card)} (both)`,
  bringsUp: (count: number, cards: readonly string[]): string =>
    count
      ? `Rotating brings up ${format.count(count, 'card', 'cards')} that can go home: ${format.list(cards)}.`
      : 'Rotating brings up no card that can go home.',
  buries: (count: number, cards: readonly string[]): string =>
    count ? `It buries ${format.number(count)} that can: ${format.list(cards)}.` : 'It buries none that can.',
  rotatingLoses: 'Rotating now loses.',
  lastAnchor: ({ card }: FanCard): string =>
    `Leave ${the(card)} for last: it is the only anchor that ${names.suit(suitOf(card))} can end on.`,
  lastWayToAnchor: ({ card }: FanCard): string =>
    `Moving ${the(card)} now loses: ${names.suit(suitOf(card))} would have no anchor to end on, even after a rotation.`,
  anchorsOf: (suit: Suit, count: number): string =>
    `A suit must end on an ace or a king with none of its suit beneath it: an anchor. ${capitalise(names.suit(suit))} have ${count ? `${format.number(count)}, shown by a pin` : 'none now'}.`,
  chooseFoundation: 'Choose a foundation',
  up: 'Up foundation',
  down: 'Down foundation',
  follows: (cards: readonly Card[], played: Card): string =>
    `lets ${format.list(cards.map((card) => (areTwins(card, played) ? `the other ${shortCard(card)}` : the(card))))} follow at once`,
  followsAfterTransfer: (card: Card): string => `lets ${the(card)} follow after a transfer`,
  nothingFollows: 'lets no card of its suit follow at once',
  twoPlaces: (card: Card, up: string, down: string): string =>
    `${capitalise(the(card))} has two places: up ${up}; down ${down}.`,
  link: ({ card, fan, onto, to, frees }: Link): string =>
    `King-ace link: ${the(card)} from fan ${fan} can go on ${the(onto)} in fan ${to}, and free ${the(frees)} for a foundation.`,
  closes: ({ fan, card }: FanCard): string =>
    `Moving ${the(card)} closes fan ${fan} for good: an emptied fan takes no cards.`,
  transfer: ({ fan, card, to, transfers }: UsefulTransfer): string =>
    `${capitalise(the(card))} in fan ${fan} fits ${thePile(to)} after ${format.count(transfers, 'transfer', 'transfers')}. Drop it there, and the pair slides.`,
};

import type { FanCard, Link, UsefulTransfer } from '../../coach/checks';
import { suitOf, type Card, type Suit } from '../../engine/cards';
import { shortCard } from '../cards';
import { capitalise } from '../formats';
import { format } from './format';
import { the, thePile } from './grammar';
import { names } from './names';

export const coach = {
  noRotation: 'No rotations are left.',
  bringsUp: (needed: readonly Card[]): string =>
    needed.length
      ? `Rotating brings up ${format.count(needed.length, 'needed card', 'needed cards')}: ${format.list(needed.map(shortCard))}.`
      : 'Rotating brings up no card that a foundation needs now.',
  buries: (cards: readonly Card[]): string =>
    cards.length
      ? `It buries ${format.count(cards.length, 'play', 'plays')}: ${format.list(cards.map(shortCard))}.`
      : 'It buries no play.',
  adrift: (suits: readonly Suit[]): string =>
    `Rotating now loses: ${format.list(suits.map(names.suit))} would have no anchor, an ace or a king with none of its suit beneath it.`,
  lastAnchor: ({ card }: FanCard): string =>
    `Leave ${the(card)} for last: ${names.suit(suitOf(card))} have no other ace or king to end on.`,
  chooseFoundation: 'Choose a foundation',
  up: 'Up foundation',
  down: 'Down foundation',
  follows: (cards: readonly Card[]): string => `lets ${format.list(cards.map(the))} follow`,
  doesNotFollow: (card: Card): string => `does not let ${the(card)} follow`,
  nothingFollows: 'lets nothing follow at once',
  twoPlaces: (card: Card, up: string, down: string): string =>
    `${capitalise(the(card))} has two places: up ${up}; down ${down}.`,
  eitherPlace: (card: Card): string =>
    `Both foundations take ${the(card)}. Nothing follows at once on either.`,
  link: ({ card, from, onto, to }: Link): string =>
    `King-ace link: ${the(card)} from ${thePile(from)} can go on ${the(onto)} in ${thePile(to)}.`,
  closes: ({ fan, card }: FanCard): string =>
    `Moving ${the(card)} closes fan ${fan} for good: an emptied fan takes no cards.`,
  transfer: ({ fan, card, to, transfers }: UsefulTransfer): string =>
    `${capitalise(the(card))} in fan ${fan} fits ${thePile(to)} after ${format.count(transfers, 'transfer', 'transfers')}. Drop it there, and the pair slides.`,
};

import type { Card, Rank, Suit } from '../engine/cards';
import type { Fan, Foundation, Pile } from '../engine/piles';
import { capitalise, english, italian, type Catalog } from './language';
import { il, meetingLabel, names, shortCard, sulPile, the, thePile } from './names';

type FanEnds = readonly (readonly [Pile, Card])[];

const inOrder = (cards: readonly Card[]): string => cards.map(shortCard).join(', ');
const byFan = (ends: FanEnds): string =>
  ends.map(([fan, card]) => `${fan}:\u00a0${shortCard(card)}`).join(', ');

const en = {
  fan: (fan: Fan, cards: readonly Card[]): string =>
    `Fan ${fan}, ${cards.length ? `${shortCard(cards.at(-1)!)} on top, ${english.count(cards.length, 'card', 'cards')}` : 'closed'}`,
  foundation: (pile: Foundation, cards: readonly Card[], needs?: Card): string =>
    `${capitalise(names.en.pile(pile))}, ${
      needs === undefined
        ? 'finished'
        : `${shortCard(cards.at(-1)!)}${cards.length === 1 ? ', fixed' : ' on top'}, needs ${the(needs)}`
    }`,
  takesHeld: 'takes your card',
  pickedUp: (card: Card, places: readonly Pile[]): string =>
    `Picked up ${the(card)}. ${places.length ? `Places: ${english.list(places.map(thePile))}` : 'It has nowhere to go'}.`,
  putBack: 'Put back.',
  bottomToTop: (pile: Pile): string => `${capitalise(names.en.pile(pile))}, bottom to top`,
  contents: (pile: Pile, cards: readonly Card[]): string =>
    cards.length ? `${en.bottomToTop(pile)}: ${inOrder(cards)}.` : `Fan ${pile} is closed.`,
  needed: (cards: readonly Card[]): string => `The foundations need: ${inOrder(cards) || 'nothing'}.`,
  tops: (ends: FanEnds): string => `Top cards, by fan. ${byFan(ends) || 'None'}.`,
  bottoms: (ends: FanEnds): string => `Bottom cards, by fan. ${byFan(ends) || 'None'}.`,
  noMeeting: "This suit's two foundations do not meet, so there is nothing to slide.",
  ruler: (suit: Suit): string => `Slide the meeting point of ${names.en.suit(suit)}`,
  meetingHandle: (suit: Suit, point: Rank): string => `${en.ruler(suit)}, now at ${meetingLabel(point)}`,
};

const it: typeof en = {
  fan: (fan, cards) =>
    `Ventaglio ${fan}, ${cards.length ? `in cima ${shortCard(cards.at(-1)!)}, ${italian.count(cards.length, 'carta', 'carte')}` : 'chiuso'}`,
  foundation: (pile, cards, needs) =>
    `${capitalise(names.it.pile(pile))}, ${
      needs === undefined
        ? 'completa'
        : `${cards.length === 1 ? 'carta fissa' : 'in cima'} ${shortCard(cards.at(-1)!)}, serve ${il(needs)}`
    }`,
  takesHeld: 'accetta la tua carta',
  pickedUp: (card, places) =>
    `Hai preso ${il(card)}. ${places.length ? `Destinazioni: ${italian.list(places.map(sulPile))}` : 'Non ha dove andare'}.`,
  putBack: 'Carta rimessa a posto.',
  bottomToTop: (pile) => `${capitalise(names.it.pile(pile))}, dal fondo alla cima`,
  contents: (pile, cards) =>
    cards.length ? `${it.bottomToTop(pile)}: ${inOrder(cards)}.` : `Il ventaglio ${pile} è chiuso.`,
  needed: (cards) => `Carte che servono alle basi: ${inOrder(cards) || 'nessuna'}.`,
  tops: (ends) => `Carte in cima, per ventaglio. ${byFan(ends) || 'Nessuna'}.`,
  bottoms: (ends) => `Carte in fondo, per ventaglio. ${byFan(ends) || 'Nessuna'}.`,
  noMeeting: "Le due basi di questo seme non si incontrano, quindi non c'è nulla da spostare.",
  ruler: (suit) => `Sposta il punto d'incontro di ${names.it.suit(suit)}`,
  meetingHandle: (suit, point) => `${it.ruler(suit)}, ora a ${meetingLabel(point)}`,
};

export const pileWords: Catalog<typeof en> = { en, it };

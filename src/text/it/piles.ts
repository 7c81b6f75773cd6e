import { isFan } from '../../engine/piles';
import { byFan, inOrder, meetingLabel, shortCard } from '../cards';
import type * as en from '../en';
import { capitalise } from '../formats';
import { format } from './format';
import { dalPile, il, sulPile } from './grammar';
import { names } from './names';

export const piles: typeof en.piles = {
  fan: (fan, cards) =>
    `Ventaglio ${fan}, ${cards.length ? `in cima ${shortCard(cards.at(-1)!)}, ${format.count(cards.length, 'carta', 'carte')}` : 'chiuso'}`,
  foundation: (pile, cards, needs) =>
    `${capitalise(names.pile(pile))}, ${
      needs === undefined
        ? 'completa'
        : `${cards.length === 1 ? 'carta fissa' : 'in cima'} ${shortCard(cards.at(-1)!)}, serve ${il(needs)}`
    }`,
  holdsNeeded: (cards) => `${cards.length > 1 ? 'servono' : 'serve'}: ${inOrder(cards)}`,
  anchors: (count) => (count === 0 ? "nessun'àncora" : count === 1 ? "un'àncora" : `${count} àncore`),
  arrow: (from, to) => `${capitalise(dalPile(from))} ${isFan(to) ? 'al' : 'alla'} ${names.pile(to)}.`,
  inHand: 'in mano',
  takesHeld: 'accetta la tua carta',
  pickedUp: (cards, places) =>
    `Hai preso ${cards.length > 1 ? `la scala ${inOrder(cards)}` : il(cards[0]!)}. ${places.length ? `Destinazioni: ${format.list(places.map(sulPile))}` : 'Non ha dove andare'}.`,
  run: (count) => `scala di ${count}`,
  noRun: "Qui non c'è una scala: servono almeno due carte consecutive in cima a un ventaglio.",
  onlyTop: 'Si muovono solo le carte in cima, da sole o in scala.',
  chain: (count, to) =>
    `Gioca ${count === 1 ? "un'altra carta" : `altre ${count} carte`} sulla ${names.pile(to)}`,
  putBack: 'Carta rimessa a posto.',
  bottomToTop: (pile) => `${capitalise(names.pile(pile))}, dal fondo alla cima`,
  contents: (pile, cards) =>
    cards.length ? `${piles.bottomToTop(pile)}: ${inOrder(cards)}.` : `Il ventaglio ${pile} è chiuso.`,
  needed: (cards) => `Carte che servono alle basi: ${inOrder(cards) || 'nessuna'}.`,
  tops: (ends) => `Carte in cima, per ventaglio. ${byFan(ends) || 'Nessuna'}.`,
  bottoms: (ends) => `Carte in fondo, per ventaglio. ${byFan(ends) || 'Nessuna'}.`,
  noMeeting: "Le due basi di questo seme non si incontrano, quindi non c'è nulla da spostare.",
  ruler: (suit) => `Sposta il punto d'incontro di ${names.suit(suit)}`,
  meetingHandle: (suit, point) => `${piles.ruler(suit)}, ora a ${meetingLabel(point)}`,
};

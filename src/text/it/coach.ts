import { suitOf } from '../../engine/cards';
import { shortCard } from '../cards';
import type * as en from '../en';
import { capitalise } from '../formats';
import { format } from './format';
import { al, il, sul, sulPile } from './grammar';
import { names } from './names';

export const coach: typeof en.coach = {
  noRotation: 'Non restano rotazioni.',
  bringsUp: (needed) =>
    needed.length
      ? `La rotazione porta in cima ${format.count(needed.length, 'carta utile', 'carte utili')}: ${format.list(needed.map(shortCard))}.`
      : 'La rotazione non porta in cima carte che ora servono alle basi.',
  buries: (cards) =>
    cards.length
      ? `Copre ${format.count(cards.length, 'carta giocabile', 'carte giocabili')}: ${format.list(cards.map(shortCard))}.`
      : 'Non copre carte giocabili.',
  adrift: (suits) =>
    `Se ruoti ora perdi: a ${format.list(suits.map(names.suit))} non resta un asso o un re senza carte dello stesso seme sotto, con cui chiudere.`,
  lastAnchor: ({ card }) =>
    `Muovi ${il(card)} solo alla fine: a ${names.suit(suitOf(card))} non c'è un altro asso o re con cui chiudere.`,
  chooseFoundation: 'Scegli una base',
  up: 'Base crescente',
  down: 'Base decrescente',
  follows: (cards) => `permette ${format.list(cards.map(al))} di seguire`,
  doesNotFollow: (card) => `non permette ${al(card)} di seguire`,
  nothingFollows: 'non fa seguire nulla subito',
  twoPlaces: (card, up, down) => `Due basi per ${il(card)}: la crescente ${up}; la decrescente ${down}.`,
  eitherPlace: (card) => `Entrambe le basi accettano ${il(card)}. Su nessuna delle due segue subito altro.`,
  link: ({ card, from, onto, to }) =>
    `Legame re-asso: ${il(card)} (${names.pile(from)}) può andare ${sul(onto)} del ${names.pile(to)}.`,
  closes: ({ fan, card }) =>
    `Se muovi ${il(card)} chiudi per sempre il ventaglio ${fan}: una volta svuotato non accetta carte.`,
  transfer: ({ fan, card, to, transfers }) =>
    `${capitalise(il(card))} del ventaglio ${fan} va ${sulPile(to)} con ${format.count(transfers, 'trasferimento', 'trasferimenti')}. Posa lì la carta: le basi scorrono da sé.`,
};

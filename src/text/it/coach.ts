import { areTwins, rankOf, suitOf, type Card } from '../../engine/cards';
import { shortCard } from '../cards';
import type * as en from '../en';
import { capitalise } from '../formats';
import { format } from './format';
import { il, sul, sulPile } from './grammar';
import { names } from './names';

const QUEEN = 12;

const altro = (card: Card): string => `l'${rankOf(card) === QUEEN ? 'altra' : 'altro'} ${shortCard(card)}`;

export const coach: typeof en.coach = {
  noRotation: 'Non restano rotazioni.',
  both: (card) => `${shortCard(card)} (due copie)`,
  bringsUp: (count, cards) =>
    count
      ? `La rotazione porta in cima ${format.count(count, 'carta', 'carte')} per le basi: ${format.list(cards)}.`
      : 'La rotazione non porta in cima carte per le basi.',
  buries: (count, cards) =>
    count ? `Ne copre ${format.number(count)}: ${format.list(cards)}.` : 'Non ne copre nessuna.',
  rotatingLoses: 'Se ruoti ora perdi.',
  lastAnchor: ({ card }) =>
    `Muovi ${il(card)} solo alla fine: è l'unica àncora con cui chiudere a ${names.suit(suitOf(card))}.`,
  lastWayToAnchor: ({ card }) =>
    `Se muovi ora ${il(card)} perdi: a ${names.suit(suitOf(card))} non resta un'àncora con cui chiudere, nemmeno ruotando.`,
  anchorsOf: (suit, count) =>
    `Ogni seme deve finire con un asso o un re senza carte del suo seme sotto: l'àncora. A ${names.suit(suit)} ${count ? `ne hai ${count === 1 ? 'una' : format.number(count)}, con la puntina` : 'ora non ne hai'}.`,
  chooseFoundation: 'Scegli una base',
  up: 'Base crescente',
  down: 'Base decrescente',
  follows: (cards, played) =>
    `fa seguire subito ${format.list(cards.map((card) => (areTwins(card, played) ? altro(card) : il(card))))}`,
  followsAfterTransfer: (card) => `fa seguire ${il(card)} dopo un trasferimento`,
  nothingFollows: 'non fa seguire subito carte del suo seme',
  twoPlaces: (card, up, down) => `Due basi per ${il(card)}: la crescente ${up}; la decrescente ${down}.`,
  link: ({ card, fan, onto, to, frees }) =>
    `Legame re-asso: ${il(card)} del ventaglio ${fan} può andare ${sul(onto)} del ventaglio ${to} e liberare ${il(frees)} per una base.`,
  closes: ({ fan, card }) =>
    `Se muovi ${il(card)} chiudi per sempre il ventaglio ${fan}: una volta svuotato non accetta carte.`,
  transfer: ({ fan, card, to, transfers }) =>
    `${capitalise(il(card))} del ventaglio ${fan} va ${sulPile(to)} con ${format.count(transfers, 'trasferimento', 'trasferimenti')}. Posa lì la carta: le basi scorrono da sé.`,
};

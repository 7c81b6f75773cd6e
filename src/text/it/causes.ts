import type { Card, Suit } from '../../engine/cards';
import type { Fan } from '../../engine/piles';
import type * as en from '../en';
import { capitalise } from '../formats';
import { format } from './format';
import { il } from './grammar';
import { names } from './names';

const leftTooSoon = ({ card, fan }: { card: Card; fan: Fan }): string =>
  `${capitalise(il(card))} ha lasciato il ventaglio ${fan} troppo presto: si poteva vincere`;

const theSuits = (suits: readonly Suit[]): string =>
  `${suits.length > 1 ? 'I semi' : 'Il seme'} di ${format.list(suits.map(names.suit))}`;

export const causes: typeof en.causes = {
  reasons: {
    noAnchor: ({ suits }) =>
      `${theSuits(suits)} non si ${suits.length > 1 ? 'possono' : 'può'} completare: ogni seme finisce con un asso o un re senza carte del suo seme sotto (l'àncora), e qui non può essercene uno.`,
    deadlock: ({ suits }) =>
      `${theSuits(suits)} si bloccano a vicenda: l'àncora va sulla base per ultima, e ogni loro àncora possibile copre ${suits.length > 2 ? 'uno degli altri semi' : "l'altro seme"}.`,
    trapped: ({ card, under, fan }) =>
      `${capitalise(il(card))} del ventaglio ${fan} è in trappola sotto il suo stesso seme: ${il(under)} non avrà mai un posto dove andare.`,
    blocked: ({ suit }) =>
      `${theSuits([suit])} non si può completare, nemmeno se nessun altro seme lo ostacola.`,
    place: (cause) => `${leftTooSoon(cause)} mettendoci prima sopra ${il(cause.other)}.`,
    takeBack: (cause) => `${leftTooSoon(cause)} riportandoci prima sopra ${il(cause.other)} dalla base.`,
    twin: (cause) => `${leftTooSoon(cause)} giocando al suo posto la carta gemella.`,
    rotation: (cause) => `${leftTooSoon(cause)} aspettando una rotazione prima di muovere quella carta.`,
    covered: ({ card, other }) =>
      `${capitalise(il(card))} ha coperto ${il(other)}: si poteva vincere lasciando libera quella carta.`,
  },
  anchorMoved: (card) => `${capitalise(il(card))} doveva restare al suo posto fino alla fine.`,
  fanClosed: (fan) => `Quella mossa ha chiuso il ventaglio ${fan}.`,
  none: 'Non è emersa una causa semplice, ma una ricerca completa dimostra che nessuna linea vince.',
};

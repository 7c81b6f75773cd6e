import type * as en from '../en';
import { capitalise } from '../formats';
import { format } from './format';
import { il } from './grammar';
import { names } from './names';

export const causes: typeof en.causes = {
  obstacles: {
    noAnchor: ({ suits }) =>
      `${capitalise(format.list(suits.map(names.suit)))} non si possono completare: ogni seme finisce con un asso o un re senza carte del suo seme sotto (l'àncora), e qui non può essercene uno.`,
    deadlock: ({ suits }) =>
      `${capitalise(format.list(suits.map(names.suit)))} si bloccano a vicenda: l'àncora va sulla base per ultima, e ogni loro àncora possibile copre ${suits.length > 2 ? 'uno degli altri semi' : "l'altro seme"}.`,
    trapped: ({ card, under, fan }) =>
      `${capitalise(il(card))} del ventaglio ${fan} è in trappola sotto il suo stesso seme: ${il(under)} non avrà mai un posto dove andare.`,
    blocked: ({ suit }) =>
      `Il seme di ${names.suit(suit)} non si può completare, nemmeno se nessun altro seme lo ostacola.`,
  },
  anchorMoved: (card) => `${capitalise(il(card))} doveva restare al suo posto fino alla fine.`,
  fanClosed: (fan) => `Quella mossa ha chiuso il ventaglio ${fan}.`,
  none: 'Non è emersa una causa semplice, ma una ricerca completa dimostra che nessuna linea vince.',
};

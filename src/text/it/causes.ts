import type { Suit } from '../../engine/cards';
import type * as en from '../en';
import { capitalise } from '../formats';
import { format } from './format';
import { il } from './grammar';
import { names } from './names';

const anchor = ({ suit }: { suit: Suit }): string => `un asso o un re senza ${names.suit(suit)} sotto`;

export const causes: typeof en.causes = {
  noAnchor: (cause) =>
    `Il seme di ${names.suit(cause.suit)} non può più avere un'àncora su cui finire: ${anchor(cause)}.`,
  rotationLeftNoAnchor: (cause) =>
    `Quella rotazione ha lasciato il seme di ${names.suit(cause.suit)} senza un'àncora su cui finire: ${anchor(cause)}.`,
  anchorMoved: (cause) =>
    `${capitalise(il(cause.card))} era l'ultima àncora: il seme deve finire con ${anchor(cause)}.`,
  anchorFanClosed: (cause) =>
    `Quella mossa ha chiuso il ventaglio ${cause.fan}, l'ultimo in cui la rotazione poteva creare un'àncora: ${anchor(cause)}.`,
  deadlock: ({ suits }) =>
    `${capitalise(format.list(suits.map(names.suit)))} si bloccano a vicenda: l'àncora va sulla base per ultima, e ogni loro àncora possibile copre ${suits.length > 2 ? 'uno degli altri semi' : "l'altro seme"}.`,
  trapped: ({ card, under, fan }) =>
    `${capitalise(il(card))} del ventaglio ${fan} è in trappola sotto il suo stesso seme: ${il(under)} non avrà mai un posto dove andare.`,
  blocked: ({ suit }) =>
    `Il seme di ${names.suit(suit)} non si può completare, nemmeno se nessun altro seme lo ostacola.`,
  fanClosed: ({ suit, fan }) =>
    `Quella mossa ha chiuso il ventaglio ${fan}, e senza quel posto il seme di ${names.suit(suit)} non si può completare.`,
  none: 'Non è emersa una causa semplice, ma una ricerca completa dimostra che nessuna linea vince.',
};

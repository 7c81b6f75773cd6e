import type * as en from '../en';
import { format } from './format';

export const advice: typeof en.advice = {
  canWin: {
    winnable: 'Sì: da qui si può ancora vincere.',
    lost: 'No: è dimostrato che da qui nessuna linea vince.',
    unknown: 'Non si sa: il risolutore non ha trovato una vittoria, ma non può escluderla.',
  },
  lostBecause: (cause) => `No. ${cause}`,
  lost: 'La partita è persa.',
  stuck: 'Non si può più avanzare: nessuna serie di mosse porta altre carte sulle basi.',
  rewound: (moves) =>
    `Indietro di ${format.count(moves, 'mossa', 'mosse')}, all'ultima posizione di sicuro vincente. Con Ripeti torni avanti.`,
  notRewound: {
    winnable: 'Da qui si può ancora vincere: nessuna mossa è stata annullata.',
    unknown: 'Non è dimostrato che la partita sia persa: nessuna mossa è stata annullata.',
  },
  neverWinnable: "Questa partita non si poteva vincere fin dall'inizio.",
  noneProved: 'Per nessuna posizione di questa partita è stata trovata una vittoria.',
  notInLesson: 'Nelle lezioni non ci sono suggerimenti né analisi.',
};

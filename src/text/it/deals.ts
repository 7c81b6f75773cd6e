import { MAX_DEAL } from '../../engine/deal';
import type * as en from '../en';
import { format } from './format';

const ofGrade = { easy: 'facile', medium: 'di media difficoltà', hard: 'difficile' };

export const deals: typeof en.deals = {
  dealt: (deal) =>
    deal === undefined ? "Sul tavolo c'è una nuova partita." : `Sul tavolo c'è la partita ${deal}.`,
  resumed: 'Partita ripresa.',
  undoReturns: 'Con Annulla torni a quella non finita.',
  previousKept: 'Quella non finita è al sicuro: vedi «Torna alla partita precedente» sotto Nuova partita.',
  noneFound: (rotations) =>
    `Non è stata trovata in tempo una partita così, risolvibile con ${format.count(rotations, 'rotazione', 'rotazioni')}: questa è casuale.`,
  tooRare: (chosen, dealt, rotations) =>
    `Con ${format.count(rotations, 'rotazione', 'rotazioni')} una partita ${ofGrade[chosen]} è troppo rara: questa è ${ofGrade[dealt]}.`,
  askNumber: 'Quale partita vuoi giocare? Scrivi il numero, oppure incolla un link o un risultato.',
  badNumber: () => `Il numero di una partita è un intero da 1 a ${format.number(MAX_DEAL)}.`,
  askDifficulty: 'Quanto deve essere difficile la prossima partita?',
  difficulty: { easy: 'Facile', medium: 'Media', hard: 'Difficile' },
  difficultyDetail: {
    easy: 'Perdona qualche errore',
    medium: "Richiede un po' di strategia",
    hard: 'Richiede un piano accurato',
  },
  gone: 'Quella partita non è più in archivio.',
};

import type * as en from '../en';
import { dayOf } from '../formats';
import { format } from './format';

export const puzzles: typeof en.puzzles = {
  numbered: (number) => `Problema ${number}`,
  daily: (date) => `Problema del giorno, ${dayOf(date, 'it')}`,
  own: 'Da una tua partita',
  level: (level) => `Livello ${level}`,
  task: (rotations) =>
    `Porta tutte le carte sulle basi, ${rotations === 0 ? 'senza rotazioni' : `con ${format.count(rotations, 'rotazione', 'rotazioni')} a disposizione`}.`,
  noReview: "Nei problemi non c'è analisi: una mossa di sicuro perdente è segnalata subito.",
  solved: 'Risolto!',
  solvedBefore: 'Lo hai già risolto.',
  mended: 'Hai vinto la posizione che avevi perso.',
  comesBack: 'Tornerà un altro giorno, da vincere senza aiuti.',
  next: 'Prossimo',
  skip: 'Salta',
  askWhich: 'Che tipo di problema?',
  byNumber: 'Un problema per numero…',
  askNumber: 'Quale problema vuoi risolvere?',
  badNumber: (count) => `Il numero di un problema è un intero da 1 a ${format.number(count)}.`,
  badDate: 'Per il problema del giorno serve una data nella forma AAAAMMGG, non successiva a oggi.',
  result: {
    name: (number, level) => `Crescent, problema ${number} (livello ${level})`,
    solved: 'risolto',
    unsolved: 'non ancora risolto',
    slips: (slips) => (slips === 0 ? 'nessun errore' : format.count(slips, 'errore', 'errori')),
  },
};

import { CARD_COUNT } from '../engine/cards';
import { english, italian, type Catalog } from './language';

const en = {
  status: (home: number, rotations: number): string =>
    `Crescent: ${home} of ${CARD_COUNT} cards home, ${english.count(rotations, 'rotation', 'rotations')} left`,
  guideTitle: 'Crescent: How to Play',
  statisticsTitle: 'Crescent: Statistics',
  askMove: 'Choose a move',
  noLegalMove: 'There is no legal move.',
  coachOn: 'The coach is on.',
  coachOff: 'The coach is off.',
  resetQuestion: 'Reset all Crescent statistics?',
  resetDetail: 'Results, streaks and records are erased for good. The game in progress is kept.',
  resetAnswer: 'Reset',
  cannotReset: 'Crescent could not reset its statistics, because the disk refused.',
  cannotReadStatistics: 'Crescent could not read its statistics from the disk.',
  storage: {
    damaged: 'A saved Crescent record was damaged. It has been set aside, and the last good one is used.',
    newerVersion:
      'A game saved by a newer version of Crescent was left untouched. Update Crescent to open it.',
    cannotSave: 'Crescent cannot save to the disk just now. Play on: it keeps trying.',
    savingAgain: 'Crescent is saving again.',
    superseded:
      'Another window had played further, so Crescent shows that game. What was played here is under recent games in Statistics.',
  },
};

const it: typeof en = {
  status: (home, rotations) =>
    `Crescent: ${home} carte su ${CARD_COUNT} sulle basi, ${italian.count(rotations, 'rotazione rimasta', 'rotazioni rimaste')}`,
  guideTitle: 'Crescent: come si gioca',
  statisticsTitle: 'Crescent: statistiche',
  askMove: 'Scegli una mossa',
  noLegalMove: 'Non ci sono mosse possibili.',
  coachOn: "L'allenatore è attivo.",
  coachOff: "L'allenatore è spento.",
  resetQuestion: 'Azzerare tutte le statistiche di Crescent?',
  resetDetail: 'Risultati, serie e record saranno cancellati per sempre. La partita in corso resta.',
  resetAnswer: 'Azzera',
  cannotReset: 'Crescent non ha potuto azzerare le statistiche: il disco ha rifiutato la scrittura.',
  cannotReadStatistics: 'Crescent non ha potuto leggere le statistiche dal disco.',
  storage: {
    damaged: "Un salvataggio di Crescent era danneggiato. È stato messo da parte e si usa l'ultimo integro.",
    newerVersion:
      'Una partita salvata da una versione più recente di Crescent non è stata toccata. Aggiorna Crescent per aprirla.',
    cannotSave: 'Al momento Crescent non riesce a salvare sul disco. Continua a giocare: riproverà da solo.',
    savingAgain: 'Crescent ha ripreso a salvare.',
    superseded:
      "In un'altra finestra la partita era più avanti, quindi Crescent mostra quella. Le mosse fatte qui sono tra le partite recenti, nelle statistiche.",
  },
};

export const hostWords: Catalog<typeof en> = { en, it };

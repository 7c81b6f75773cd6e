import { CARD_COUNT } from '../../engine/cards';
import type * as en from '../en';
import { format } from './format';

export const host: typeof en.host = {
  status: (home, rotations) =>
    `Crescent: ${home} carte su ${CARD_COUNT} sulle basi, ${format.count(rotations, 'rotazione rimasta', 'rotazioni rimaste')}`,
  guideTitle: 'Crescent: come si gioca',
  statisticsTitle: 'Crescent: statistiche',
  askMove: 'Scegli una mossa',
  noLegalMove: 'Non ci sono mosse possibili.',
  coachOn: "L'allenatore è attivo.",
  coachOff: "L'allenatore è spento.",
  resetQuestion: 'Azzerare tutte le statistiche di Crescent?',
  resetDetail:
    "Si azzerano risultati, serie e record, il calendario delle partite del giorno, l'elenco delle partite recenti, i risultati dei problemi e gli errori da ripassare, e Crescent dimentica quali partite hai vinto o giocato con aiuto. La partita in corso e quelle salvate restano. Puoi annullare l'azzeramento dalla pagina delle statistiche.",
  keepAnswer: 'Mantieni le statistiche',
  resetAnswer: 'Azzera',
  cannotReset: 'Crescent non ha potuto azzerare le statistiche: il disco ha rifiutato la scrittura.',
  cannotUndoReset: "Crescent non ha potuto annullare l'azzeramento: il disco ha rifiutato la scrittura.",
  cannotReadStatistics: 'Crescent non ha potuto leggere le statistiche dal disco.',
  backup: {
    saveTitle: 'Crea un backup di Crescent',
    openTitle: 'Ripristina un backup di Crescent',
    saved: 'Partite, problemi e risultati di Crescent sono nel backup.',
    notSaved: (cause) => `Backup non creato: ${cause}.`,
    restored: "Backup ripristinato. Tutto quello che c'era già è rimasto.",
    nothingNew: 'Tutto il contenuto di quel backup è già qui.',
    notRestored: (cause) => `Non è stato ripristinato nulla: ${cause}.`,
    partlyRestored:
      'Il disco ha rifiutato la scrittura a ripristino iniziato. Non si è perso nulla: ripetilo per aggiungere il resto.',
    fault: (fault, megabytes) =>
      ({
        foreign: 'quel file non è un backup di Crescent',
        later: 'quel backup viene da una versione più recente, quindi prima aggiorna Crescent',
        damaged: 'quel backup è danneggiato',
        tooLarge: `quel file supera il limite di ${megabytes} MB`,
      })[fault],
  },
  storage: {
    damaged: "Un salvataggio di Crescent era danneggiato. È stato messo da parte e si usa l'ultimo integro.",
    newerVersion:
      'Una partita salvata da una versione più recente di Crescent non è stata toccata. Aggiorna Crescent per aprirla.',
    unreadableResults:
      'Crescent non ha potuto leggere alcuni risultati dal disco. Finché non ci riesce, mancheranno dalle statistiche.',
    cannotRead:
      "Al momento Crescent non riesce a leggere l'ultimo salvataggio. Riproverà da solo e riaprirà la partita appena possibile. Se intanto continui a giocare, la ritroverai tra le partite recenti, nelle statistiche.",
    cannotOpen: 'Al momento non si riesce a leggere quella partita. È ancora salvata: riprova tra poco.',
    cannotSave: 'Al momento Crescent non riesce a salvare sul disco. Continua a giocare: riproverà da solo.',
    savingAgain: 'Crescent ha ripreso a salvare.',
    superseded:
      "In un'altra finestra la partita era più avanti, quindi Crescent mostra quella. Le mosse fatte qui sono tra le partite recenti, nelle statistiche.",
  },
};

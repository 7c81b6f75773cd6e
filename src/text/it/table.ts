import type * as en from '../en';
import { format } from './format';
import { delDay } from './grammar';

const conRotazioni = (count: number): string =>
  count === 0 ? 'senza rotazioni' : `con ${format.count(count, 'rotazione', 'rotazioni')}`;

export const table: typeof en.table = {
  boardName: 'Tavolo di Crescent',
  boardLabel: 'Pile',
  boardKeys:
    "Le frecce passano da una pila all'altra, Spazio prende e posa, il punto interrogativo elenca i tasti.",
  tools: 'Partita',
  newDeal: 'Nuova partita',
  undo: 'Annulla',
  redo: 'Ripeti',
  rotate: 'Ruota',
  rotateLabel: (left) => `Ruota, ${format.count(left, 'rotazione rimasta', 'rotazioni rimaste')}`,
  hint: 'Suggerisci',
  menuName: { deals: 'Partite e problemi', share: 'Condividi o importa', more: 'Altro', today: 'Oggi' },
  location: {
    editor: 'Tavolo in una scheda',
    beside: 'Tavolo accanto al codice',
    panel: 'Tavolo nel pannello',
  },
  today: {
    dailyPuzzle: (isDone) => `Problema di oggi: ${isDone ? 'risolto' : 'da risolvere'}`,
    dailyDeal: (isDone) => `Partita di oggi: ${isDone ? 'vinta' : 'da vincere'}`,
    streak: (days) =>
      days === 0 ? 'Nessuna serie in corso' : `Serie: ${format.count(days, 'giorno', 'giorni')}`,
  },
  deal: (deal) => `Partita ${deal}`,
  daily: (deal) => `Partita ${delDay(deal)}`,
  imported: 'Partita importata',
  kind: { winnable: 'Risolvibile', random: 'Casuale', lost: 'Irrisolvibile', unknown: 'Esito ignoto' },
  kindDetail: {
    winnable: "Il risolutore ha vinto questa partita dall'inizio.",
    random: 'Carte distribuite a caso, come nel gioco tradizionale.',
    lost: 'Una ricerca completa non ha trovato modo di vincere questa partita.',
    unknown: 'Il risolutore non ha stabilito se questa partita si può vincere.',
  },
  canBeWonWith: (rotations) => `Si vince ${conRotazioni(rotations)}`,
  bestKnown: (rotations) => `Record noto: ${format.count(rotations, 'rotazione', 'rotazioni')}`,
  parDetail:
    "Il minor numero di rotazioni con cui il risolutore ha vinto questa partita dall'inizio: il suo par.",
  verdict: { winnable: 'Si può vincere', lost: 'Persa', unknown: 'Non si sa', checking: 'Verifica' },
  moves: (moves) => format.count(moves, 'mossa', 'mosse'),
  clock: 'Tempo di gioco',
  won: 'Hai vinto!',
  rotationsUsed: (used) => format.count(used, 'rotazione', 'rotazioni'),
  againstPar: (used, par) =>
    used > par
      ? `Si può vincere ${conRotazioni(par)}.`
      : used === par
        ? 'Non si conosce una vittoria con meno rotazioni: sei in par.'
        : 'Meno rotazioni del risolutore: sei sotto il par!',
  importedLabel: 'Importata',
  importedDetail: 'È arrivata con delle mosse già fatte, quindi non conta nelle tue statistiche.',
  importedWin: 'Una partita conclusa',
  practice: 'Allenamento',
  practiceDetail: 'Avevi già vinto questa partita, o ricevuto aiuto: non vale per i record.',
  wonWithHelp: "Con l'aiuto del risolutore.",
  review: 'Analizza',
  menu: {
    dailyDeal: 'Partita del giorno',
    puzzle: 'Problema',
    dailyPuzzle: 'Problema del giorno',
    choosePuzzle: 'Problema per tema o numero…',
    chooseDifficulty: 'Nuova partita per difficoltà…',
    playDeal: 'Gioca la partita numero…',
    previousGame: 'Torna alla partita precedente',
    streak: 'Serie di problemi',
    lesson: 'Lezioni',
    restart: 'Ricomincia questa partita',
    copyResult: 'Copia il risultato',
    copyLink: 'Copia il link',
    copyGame: 'Copia la partita',
    exportGame: 'Esporta la partita in un file…',
    importClipboard: 'Importa una partita dagli appunti',
    importFile: 'Importa una partita da un file…',
    backUp: 'Crea un backup…',
    restore: 'Ripristina un backup…',
    toggleCoach: 'Allenatore',
    toggleClock: 'Orologio',
    previewRotation: 'Anteprima della rotazione',
    resetStatistics: 'Azzera le statistiche…',
    statistics: 'Statistiche',
    howToPlay: 'Come si gioca',
    toggle: 'Nascondi il tavolo',
    showKeys: 'Tasti',
    openSettings: 'Impostazioni',
  },
};

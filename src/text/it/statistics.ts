import { CARD_COUNT } from '../../engine/cards';
import type * as en from '../en';
import { formatsIn } from '../formats';
import { deals } from './deals';
import { format } from './format';

export const statistics: typeof en.statistics = {
  ...formatsIn('it'),
  title: 'Statistiche',
  reset: 'Azzera le statistiche…',
  undoReset: "Annulla l'azzeramento",
  undoResetHint: "Recupera i risultati precedenti all'ultimo azzeramento, senza perdere quelli successivi",
  incomplete: 'Non è stato possibile leggere alcuni risultati dal disco, quindi questi dati sono incompleti.',
  none: 'Ancora nessun dato',
  overview: 'Riepilogo',
  played: 'Giocate',
  won: 'Vinte',
  helped: 'Con aiuto',
  wonUnaided: 'vinte senza aiuto',
  streak: 'Serie in corso',
  longestStreak: 'Serie più lunga',
  bestTime: 'Miglior tempo',
  fewestMoves: 'Minimo di mosse',
  atPar: 'Entro il par',
  outOf: (wins) => `su ${format.number(wins)}`,
  smallPrint:
    'Ogni partita conta una volta sola. Se ne lasci una risolvibile, la serie si interrompe finché non la vinci; quella del giorno aspetta fino a mezzanotte. Le vittorie con aiuto o in allenamento non valgono per i record e le partite importate non vengono contate. Il par è il minor numero di rotazioni con cui il risolutore ha vinto la partita.',

  rotationsUsed: 'Rotazioni usate nelle vittorie',
  rotations: (count) => format.count(count, 'rotazione', 'rotazioni'),
  wins: (count) => format.count(count, 'vittoria', 'vittorie'),
  latestTimes: 'Tempi delle ultime vittorie',
  timesSummary: (times) => `Dalla meno recente all'ultima: ${times}`,
  fastest: (time) => `La più veloce: ${time}`,
  older: 'Meno recenti',
  latest: 'Ultima',
  noWins: 'Vinci una partita senza aiuto per vedere questo grafico.',

  byDifficulty: 'Per difficoltà',
  difficulty: 'Difficoltà',
  winRate: '% vinte',
  grade: { ...deals.difficulty, unrated: 'Non valutata' },

  dailyDeals: 'Partite del giorno',
  previousMonth: 'Mese precedente',
  nextMonth: 'Mese successivo',
  notPlayed: 'Non giocata',
  notYet: 'Non ancora disponibile',

  recentGames: 'Partite recenti',
  savedGames: 'Partite salvate',
  showAll: (count) => `Mostra tutte le partite salvate (${format.number(count)})`,
  showFewer: 'Mostra meno',
  limits: (played, daily, dealt, forks) =>
    `Crescent conserva le ultime ${played} partite giocate, ${daily} partite del giorno, ${dealt} senza mosse e ${forks} giocate in un'altra finestra. Quelle più vecchie non si possono più aprire, ma il loro risultato conta ancora.`,
  unreadableGames: (count) =>
    `Non è stato possibile leggere ${format.count(count, 'partita salvata', 'partite salvate')}.`,
  outcome: {
    won: 'Vinta',
    helped: 'Vinta con aiuto',
    practice: 'Vinta in allenamento',
    unfinished: 'Non finita',
  },
  deal: (deal) => `Partita ${deal}`,
  daily: (date) => `Partita del giorno, ${date}`,
  imported: 'Partita importata',
  fork: "Come giocata in un'altra finestra",
  moves: (count) => format.count(count, 'mossa', 'mosse'),
  home: (cards) => `${cards} carte su ${CARD_COUNT} nelle basi`,
  action: { resume: 'Riprendi', replay: 'Rigioca', review: 'Analizza' },
  actionHint: {
    resume: 'Continua da dove avevi lasciato',
    replay: "Gioca di nuovo questa partita dall'inizio",
    review: 'Ripercorri le tue mosse',
  },

  emptyTitle: 'La tua prima partita ti aspetta',
  emptyText:
    'Una partita conta dalla prima mossa. Qui troverai le tue vittorie, le serie e i tempi migliori.',
  playToday: 'Gioca la partita di oggi',
};

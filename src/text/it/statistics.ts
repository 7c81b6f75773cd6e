import { CARD_COUNT } from '../../engine/cards';
import type * as en from '../en';
import { formatsIn } from '../formats';
import { deals } from './deals';
import { format } from './format';

export const statistics: typeof en.statistics = {
  ...formatsIn('it'),
  title: 'Statistiche',
  backUp: 'Crea un backup…',
  restore: 'Ripristina un backup…',
  reset: 'Azzera le statistiche…',
  undoReset: "Annulla l'azzeramento",
  undoResetHint: "Recupera i risultati precedenti all'ultimo azzeramento, senza perdere quelli successivi",
  incomplete: 'Non è stato possibile leggere alcuni risultati dal disco, quindi questi dati sono incompleti.',
  none: 'Ancora nessun dato',
  pastDays: 'Calendario dei giorni passati',
  puzzleProgress: 'I tuoi progressi nei problemi',
  records: 'Vittorie e record',
  overview: 'Riepilogo',
  played: 'Giocate',
  won: 'Vinte',
  helped: 'Con aiuto',
  wonUnaided: 'vinte senza aiuto',
  streak: 'Vittorie di fila',
  longestStreak: 'Record di fila',
  bestTime: 'Miglior tempo',
  fewestMoves: 'Minimo di mosse',
  atPar: 'Con il minimo noto di rotazioni',
  outOf: (wins) => `su ${format.number(wins)}`,
  smallPrint:
    "Ogni partita conta una volta sola. Se ne lasci una risolvibile per giocarne un'altra, la serie di vittorie si interrompe; quella del giorno aspetta fino a mezzanotte. Le vittorie con aiuto o in allenamento non valgono per i record e le partite importate non vengono contate. Il minimo noto di rotazioni, detto anche par, è il numero più basso con cui il risolutore ha vinto la partita.",

  cardsHome: 'Carte sulle basi in ogni partita',
  share: (part, whole) => `${format.number(part)} su ${format.number(whole)}`,
  mostHome: (cards) => `La migliore: ${cards} su ${CARD_COUNT}`,
  trend: {
    up: (games, latest, before) =>
      `Arrivi più lontano: in media ${latest} carte sulle basi nelle ultime ${games} partite, contro ${before} nelle ${games} precedenti.`,
    down: (games, latest, before) =>
      `Nelle ultime ${games} partite hai portato sulle basi in media ${latest} carte, contro ${before} nelle ${games} precedenti.`,
    level: (games, latest, before) =>
      `Tieni il passo: in media ${latest} carte sulle basi nelle ultime ${games} partite, e ${before} nelle ${games} precedenti.`,
  },
  wonAll: (games) => `Hai vinto tutte le ultime ${games} partite.`,
  rotations: (count) => format.count(count, 'rotazione', 'rotazioni'),
  latestTimes: 'Tempi delle ultime vittorie',
  plotSummary: (values) => `Dalla meno recente all'ultima: ${values}`,
  fastest: (time) => `La più veloce: ${time}`,
  older: 'Meno recenti',
  latest: 'Ultima',

  byDifficulty: 'Per difficoltà',
  difficulty: 'Difficoltà',
  winRate: '% vinte',
  grade: { ...deals.difficulty, unrated: 'Non valutata' },

  today: 'Oggi',
  daysInRow: (days) => (days === 1 ? 'Primo giorno della serie' : `${format.number(days)} giorni di fila`),
  welcomeBack: 'Che bello rivederti',
  todayCounts: 'Oggi hai già giocato.',
  whatCounts: 'Perché oggi conti, basta giocare una partita o risolvere un problema.',
  longestDays: (days) => `Il tuo record è di ${format.number(days)} giorni.`,
  ofToday: { deal: 'Partita di oggi', puzzle: 'Problema di oggi' },
  ofDay: { deal: 'Partita', puzzle: 'Problema' },
  toPlay: 'Una partita intera',
  toSolve: 'Una sfida breve',
  isSolved: 'Risolto',
  mark: {
    helped: 'Vinta con aiuto',
    won: 'Vinta senza aiuto',
    par: 'Vinta con il minimo noto di rotazioni',
    unfinished: 'Non finita',
    puzzle: 'Problema risolto',
  },

  puzzles: 'Problemi',
  yourRating: (rating) => `Il tuo punteggio: ${rating}`,
  ratingOverTime: 'Il tuo punteggio nel tempo',
  highest: (rating) => `Il più alto: ${rating}`,
  recentPuzzles: 'Problemi recenti',
  puzzle: (number) => `Problema ${number}`,
  rated: (rating) => `Difficoltà ${rating}`,
  puzzleOutcome: { won: 'Risolto', helped: 'Risolto con errori o aiuti', unfinished: 'Non risolto' },
  theme: 'Tema',
  solved: 'Risolti',
  firstTry: 'Al primo colpo, senza aiuto',
  ownMistakes: 'Dalle tue partite',
  practise: (theme) => `Allena il tuo punto debole: ${theme}`,
  tryNext: (theme) => `Da provare: ${theme}`,

  calendar: 'Partite e problemi del giorno',
  chooseDay: 'Scegli un giorno passato per recuperarlo.',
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
  fork: "Versione giocata in un'altra finestra",
  moves: (count) => format.count(count, 'mossa', 'mosse'),
  home: (cards) => `${cards} carte su ${CARD_COUNT} sulle basi`,
  action: { resume: 'Riprendi', replay: 'Rigioca', review: 'Analizza' },
  actionHint: {
    resume: 'Continua da dove avevi lasciato',
    replay: "Gioca di nuovo questa partita dall'inizio",
    review: 'Ripercorri le tue mosse',
  },

  emptyTitle: 'La tua prima partita ti aspetta',
  emptyText: 'Qui vedrai ogni carta che porti sulle basi e ogni problema che risolvi.',
};

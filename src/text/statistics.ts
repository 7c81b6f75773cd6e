import { CARD_COUNT } from '../engine/cards';
import { dealWords } from './deals';
import { english, italian, numbersIn, type Catalog, type Language } from './language';

/** Formats that both languages build in the same way. */
function formatsIn(language: Language): {
  number: (value: number) => string;
  percent: (share: number) => string;
  date: (date: Date | number, options: Intl.DateTimeFormatOptions) => string;
} {
  const dates = new Map<string, Intl.DateTimeFormat>();
  return {
    number: numbersIn(language).number,
    // Neither 0% nor 100% is shown unless it is exact.
    percent: (share) =>
      `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100}%`,
    date(date, options) {
      const key = JSON.stringify(options);
      if (!dates.has(key)) dates.set(key, new Intl.DateTimeFormat(language, options));
      return dates.get(key)!.format(date);
    },
  };
}

const en = {
  ...formatsIn('en'),
  title: 'Statistics',
  reset: 'Reset statistics…',
  none: 'None yet',
  overview: 'Overview',
  played: 'Played',
  won: 'Won',
  helped: 'With help',
  wonUnaided: 'won unaided',
  streak: 'Current streak',
  longestStreak: 'Longest streak',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  atPar: 'At par or better',
  outOf: (wins: number): string => `of ${english.number(wins)}`,
  smallPrint:
    'Only giving up a deal proved winnable breaks a streak. Wins with help set no records, and imported games are not counted. Par is the fewest rotations with which the solver has won the deal.',

  rotationsUsed: 'Rotations used in wins',
  rotations: (count: number): string => english.count(count, 'rotation', 'rotations'),
  wins: (count: number): string => english.count(count, 'win', 'wins'),
  latestTimes: 'Times of latest wins',
  timesSummary: (times: string): string => `From the oldest to the latest: ${times}`,
  fastest: (time: string): string => `Fastest of these: ${time}`,
  older: 'Older',
  latest: 'Latest',
  noWins: 'Win a game unaided to start this chart.',

  byDifficulty: 'By difficulty',
  difficulty: 'Difficulty',
  winRate: 'Win rate',
  grade: { ...dealWords.en.difficulty, unrated: 'Unrated' },

  dailyDeals: 'Daily deals',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  day: { won: 'Won', helped: 'Won with help', unfinished: 'Started' },
  notPlayed: 'Not played',
  notYet: 'Not yet available',

  recentGames: 'Recent games',
  showAll: (count: number): string => `Show all ${english.number(count)}`,
  showFewer: 'Show fewer',
  outcome: {
    won: 'Won',
    helped: 'Won with help',
    playing: 'In progress',
    givenUp: 'Given up',
    unfinished: 'Unfinished',
  },
  deal: (deal: number): string => `Deal ${deal}`,
  daily: (date: string): string => `Daily deal, ${date}`,
  imported: 'Imported game',
  fork: 'As played in another window',
  moves: (count: number): string => english.count(count, 'move', 'moves'),
  home: (cards: number): string => `${cards} of ${CARD_COUNT} cards home`,
  action: { resume: 'Resume', replay: 'Replay', review: 'Review' },
  actionHint: {
    resume: 'Go on from where you left off',
    replay: 'Play this deal again from the start',
    review: 'Step through your moves',
  },

  emptyTitle: 'Your first game is waiting',
  emptyText: 'A game counts from its first move. Your wins, streaks and best times will appear here.',
  playToday: 'Play today’s deal',
};

const it: typeof en = {
  ...formatsIn('it'),
  title: 'Statistiche',
  reset: 'Azzera le statistiche…',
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
  outOf: (wins) => `su ${italian.number(wins)}`,
  smallPrint:
    'Una serie si interrompe solo se abbandoni una partita di cui è provato che si può vincere. Le vittorie con aiuto non valgono per i record e le partite importate non vengono contate. Il par è il minor numero di rotazioni con cui il risolutore ha vinto la partita.',

  rotationsUsed: 'Rotazioni usate nelle vittorie',
  rotations: (count) => italian.count(count, 'rotazione', 'rotazioni'),
  wins: (count) => italian.count(count, 'vittoria', 'vittorie'),
  latestTimes: 'Tempi delle ultime vittorie',
  timesSummary: (times) => `Dalla meno recente all'ultima: ${times}`,
  fastest: (time) => `La più veloce: ${time}`,
  older: 'Meno recenti',
  latest: 'Ultima',
  noWins: 'Vinci una partita senza aiuto per vedere questo grafico.',

  byDifficulty: 'Per difficoltà',
  difficulty: 'Difficoltà',
  winRate: '% vinte',
  grade: { ...dealWords.it.difficulty, unrated: 'Non valutata' },

  dailyDeals: 'Partite del giorno',
  previousMonth: 'Mese precedente',
  nextMonth: 'Mese successivo',
  day: { won: 'Vinta', helped: 'Vinta con aiuto', unfinished: 'Iniziata' },
  notPlayed: 'Non giocata',
  notYet: 'Non ancora disponibile',

  recentGames: 'Partite recenti',
  showAll: (count) => `Mostra tutte (${italian.number(count)})`,
  showFewer: 'Mostra meno',
  outcome: {
    won: 'Vinta',
    helped: 'Vinta con aiuto',
    playing: 'In corso',
    givenUp: 'Abbandonata',
    unfinished: 'Non finita',
  },
  deal: (deal) => `Partita ${deal}`,
  daily: (date) => `Partita del giorno, ${date}`,
  imported: 'Partita importata',
  fork: "Come giocata in un'altra finestra",
  moves: (count) => italian.count(count, 'mossa', 'mosse'),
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

export type StatisticsWords = typeof en;
export const statisticsWords: Catalog<StatisticsWords> = { en, it };

import { CARD_COUNT } from '../../engine/cards';
import { formatsIn } from '../formats';
import { deals } from './deals';
import { format } from './format';

export const statistics = {
  ...formatsIn('en'),
  title: 'Statistics',
  backUp: 'Back up…',
  restore: 'Restore a backup…',
  reset: 'Reset statistics…',
  undoReset: 'Undo reset',
  undoResetHint: 'Bring back the results from before the last reset, and keep those since',
  incomplete: 'Some results could not be read from the disk, so these figures are incomplete.',
  none: 'None yet',
  pastDays: 'Calendar of past days',
  puzzleProgress: 'Your progress in puzzles',
  records: 'Wins and records',
  overview: 'Overview',
  played: 'Played',
  won: 'Won',
  helped: 'With help',
  wonUnaided: 'won unaided',
  streak: 'Wins in a row',
  longestStreak: 'Most in a row',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  atPar: 'With the fewest rotations known',
  outOf: (wins: number): string => `of ${format.number(wins)}`,
  smallPrint:
    'Each deal counts once. Leaving one that is proved winnable for another ends your wins in a row, but a daily deal waits until its day is over. Wins with help and practice set no records, and imported games are not counted. The fewest rotations known for a deal, also called its par, are the fewest with which the solver has won it.',

  cardsHome: 'Cards home in each game',
  share: (part: number, whole: number): string => `${format.number(part)} of ${format.number(whole)}`,
  mostHome: (cards: number): string => `Best of these: ${cards} of ${CARD_COUNT}`,
  trend: {
    up: (games: number, latest: number, before: number): string =>
      `You are getting further: ${latest} cards home on average in your last ${games} games, up from ${before} in the ${games} before.`,
    down: (games: number, latest: number, before: number): string =>
      `You brought ${latest} cards home on average in your last ${games} games, down from ${before} in the ${games} before.`,
    level: (games: number, latest: number, before: number): string =>
      `You are holding steady: ${latest} cards home on average in your last ${games} games, and ${before} in the ${games} before.`,
  },
  wonAll: (games: number): string => `You have won all of your last ${games} games.`,
  rotations: (count: number): string => format.count(count, 'rotation', 'rotations'),
  latestTimes: 'Times of latest wins',
  plotSummary: (values: string): string => `From the oldest to the latest: ${values}`,
  fastest: (time: string): string => `Fastest of these: ${time}`,
  older: 'Older',
  latest: 'Latest',

  byDifficulty: 'By difficulty',
  difficulty: 'Difficulty',
  winRate: 'Win rate',
  grade: { ...deals.difficulty, unrated: 'Unrated' },

  today: 'Today',
  daysInRow: (days: number): string =>
    days === 1 ? 'Day 1 of your streak' : `${format.number(days)} days in a row`,
  welcomeBack: 'Welcome back',
  todayCounts: 'You have played today.',
  whatCounts: 'Any game or solved puzzle makes today count.',
  longestDays: (days: number): string => `Your longest streak is ${format.number(days)} days.`,
  ofToday: { deal: 'Today’s deal', puzzle: 'Today’s puzzle' },
  ofDay: { deal: 'Daily deal', puzzle: 'Daily puzzle' },
  toPlay: 'A whole game',
  toSolve: 'A short task',
  isSolved: 'Solved',
  mark: {
    helped: 'Won with help',
    won: 'Won unaided',
    par: 'Won with the fewest rotations known',
    unfinished: 'Unfinished',
    puzzle: 'Puzzle solved',
  },

  puzzles: 'Puzzles',
  yourRating: (rating: number): string => `Your rating: ${rating}`,
  ratingOverTime: 'Your rating over time',
  highest: (rating: number): string => `Highest of these: ${rating}`,
  recentPuzzles: 'Recent puzzles',
  puzzle: (number: number): string => `Puzzle ${number}`,
  rated: (rating: number): string => `Rated ${rating}`,
  puzzleOutcome: { won: 'Solved', helped: 'Solved after a slip or with help', unfinished: 'Not solved' },
  theme: 'Theme',
  solved: 'Solved',
  firstTry: 'First try, unaided',
  ownMistakes: 'From your own games',
  practise: (theme: string): string => `Practise your weakest: ${theme}`,
  tryNext: (theme: string): string => `Try next: ${theme}`,

  calendar: 'Daily deals and puzzles',
  chooseDay: 'Choose any past day to play it.',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  notPlayed: 'Not played',
  notYet: 'Not yet available',

  recentGames: 'Recent games',
  savedGames: 'Saved games',
  showAll: (count: number): string => `Show all saved games (${format.number(count)})`,
  showFewer: 'Show fewer',
  limits: (played: number, daily: number, dealt: number, forks: number): string =>
    `Crescent keeps the last ${played} games played, ${daily} daily deals, ${dealt} deals with no move and ${forks} games as played in another window. An older one can no longer be opened, but its result still counts.`,
  unreadableGames: (count: number): string =>
    `${format.count(count, 'saved game', 'saved games')} could not be read.`,
  outcome: {
    won: 'Won',
    helped: 'Won with help',
    practice: 'Won in practice',
    unfinished: 'Unfinished',
  },
  deal: (deal: number): string => `Deal ${deal}`,
  daily: (date: string): string => `Daily deal, ${date}`,
  imported: 'Imported game',
  fork: 'As played in another window',
  moves: (count: number): string => format.count(count, 'move', 'moves'),
  home: (cards: number): string => `${cards} of ${CARD_COUNT} cards home`,
  action: { resume: 'Resume', replay: 'Replay', review: 'Review' },
  actionHint: {
    resume: 'Go on from where you left off',
    replay: 'Play this deal again from the start',
    review: 'Step through your moves',
  },

  emptyTitle: 'Your first game is waiting',
  emptyText: 'Every card that you bring home and every puzzle that you solve will show here.',
};

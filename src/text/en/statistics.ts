import { CARD_COUNT } from '../../engine/cards';
import { formatsIn } from '../formats';
import { deals } from './deals';
import { format } from './format';

export const statistics = {
  ...formatsIn('en'),
  title: 'Statistics',
  reset: 'Reset statistics…',
  undoReset: 'Undo reset',
  undoResetHint: 'Bring back the results from before the last reset, and keep those since',
  incomplete: 'Some results could not be read from the disk, so these figures are incomplete.',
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
  outOf: (wins: number): string => `of ${format.number(wins)}`,
  smallPrint:
    'Each deal counts once. Leaving one that is proved winnable breaks a streak until you win it, but a daily deal waits until its day is over. Wins with help and practice set no records, and imported games are not counted. Par is the fewest rotations with which the solver has won the deal.',

  rotationsUsed: 'Rotations used in wins',
  rotations: (count: number): string => format.count(count, 'rotation', 'rotations'),
  wins: (count: number): string => format.count(count, 'win', 'wins'),
  latestTimes: 'Times of latest wins',
  timesSummary: (times: string): string => `From the oldest to the latest: ${times}`,
  fastest: (time: string): string => `Fastest of these: ${time}`,
  older: 'Older',
  latest: 'Latest',
  noWins: 'Win a game unaided to start this chart.',

  byDifficulty: 'By difficulty',
  difficulty: 'Difficulty',
  winRate: 'Win rate',
  grade: { ...deals.difficulty, unrated: 'Unrated' },

  dailyDeals: 'Daily deals',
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
  emptyText: 'A game counts from its first move. Your wins, streaks and best times will appear here.',
  playToday: 'Play today’s deal',
};

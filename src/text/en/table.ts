import { dayOf } from '../formats';
import { format } from './format';

const inRotations = (count: number): string =>
  count === 0 ? 'no rotation' : format.count(count, 'rotation', 'rotations');

export const table = {
  boardName: 'Crescent table',
  boardLabel: 'Piles',
  boardKeys: 'Arrows go between piles, Space picks up and puts down, question mark lists the keys.',
  tools: 'Game',
  newDeal: 'New deal',
  undo: 'Undo',
  redo: 'Redo',
  rotate: 'Rotate',
  rotateLabel: (left: number): string => `Rotate, ${format.count(left, 'rotation', 'rotations')} left`,
  hint: 'Hint',
  menuName: { deals: 'Deals and puzzles', share: 'Share or import', more: 'More', today: 'Today' },
  location: { editor: 'Table in a tab', beside: 'Table beside the code', panel: 'Table in the panel' },
  today: {
    dailyPuzzle: (isDone: boolean): string => `Today’s puzzle: ${isDone ? 'solved' : 'not solved yet'}`,
    dailyDeal: (isDone: boolean): string => `Today’s deal: ${isDone ? 'won' : 'not won yet'}`,
    streak: (days: number): string =>
      days === 0 ? 'No streak yet' : `Streak: ${format.count(days, 'day', 'days')}`,
  },
  deal: (deal: number): string => `Deal ${deal}`,
  daily: (deal: number): string => `Daily deal, ${dayOf(deal, 'en')}`,
  imported: 'Imported game',
  kind: { winnable: 'Winnable', random: 'Random', lost: 'Not winnable', unknown: 'Not proved' },
  kindDetail: {
    winnable: 'The solver has won this deal from its start.',
    random: 'Dealt at random, as in the traditional game.',
    lost: 'A complete search found no way to win this deal.',
    unknown: 'The solver has not shown whether this deal can be won.',
  },
  canBeWonWith: (rotations: number): string => `Can be won with ${inRotations(rotations)}`,
  bestKnown: (rotations: number): string => `Best known: ${inRotations(rotations)}`,
  parDetail: 'The fewest rotations with which the solver has won this deal from its start: its par.',
  verdict: { winnable: 'Can be won', lost: 'Lost', unknown: 'Not known', checking: 'Checking' },
  moves: (moves: number): string => format.count(moves, 'move', 'moves'),
  clock: 'Time played',
  won: 'You won!',
  rotationsUsed: (used: number): string => format.count(used, 'rotation', 'rotations'),
  againstPar: (used: number, par: number): string =>
    used > par
      ? `It can be won with ${inRotations(par)}.`
      : used === par
        ? 'No win with fewer rotations is known: right on par.'
        : 'Fewer rotations than the solver needs: under par!',
  importedLabel: 'Imported',
  importedDetail: 'It came with moves already made, so it is left out of your statistics.',
  importedWin: 'A finished game',
  practice: 'Practice',
  practiceDetail: 'You had won this deal, or had help with it, so it sets no record.',
  wonWithHelp: 'With help from the solver.',
  review: 'Review',
  menu: {
    dailyDeal: 'Daily deal',
    puzzle: 'Puzzle',
    dailyPuzzle: 'Daily puzzle',
    choosePuzzle: 'Puzzle by theme or number…',
    chooseDifficulty: 'New deal by difficulty…',
    playDeal: 'Play deal number…',
    previousGame: 'Back to previous game',
    streak: 'Puzzle streak',
    lesson: 'Lessons',
    restart: 'Restart this deal',
    copyResult: 'Copy result',
    copyLink: 'Copy link',
    copyGame: 'Copy game',
    exportGame: 'Export game to a file…',
    importClipboard: 'Import game from the clipboard',
    importFile: 'Import game from a file…',
    backUp: 'Back up everything…',
    restore: 'Restore a backup…',
    toggleCoach: 'Coach',
    toggleClock: 'Clock',
    previewRotation: 'Preview the rotation',
    resetStatistics: 'Reset statistics…',
    statistics: 'Statistics',
    howToPlay: 'How to play',
    toggle: 'Hide the table',
    showKeys: 'Keys',
    openSettings: 'Settings',
  },
};

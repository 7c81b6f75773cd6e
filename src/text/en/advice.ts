import { format } from './format';

export const advice = {
  canWin: {
    winnable: 'Yes: this position can still be won.',
    lost: 'No: it is proved that no line from here wins.',
    unknown: 'Not known: the solver found no win, and could not rule one out.',
  },
  lostBecause: (cause: string): string => `No. ${cause}`,
  lost: 'This game is lost.',
  stuck: 'No more progress is possible: no moves can bring another card to a foundation.',
  rewound: (moves: number): string =>
    `Back ${format.count(moves, 'move', 'moves')}, to the latest position proved winnable. Redo goes forward again.`,
  notRewound: {
    winnable: 'This position can still be won, so nothing was taken back.',
    unknown: 'This position is not proved lost, so nothing was taken back.',
  },
  neverWinnable: 'This deal could not be won from the start.',
  noneProved: 'No position in this game could be proved winnable.',
  notInLesson: 'A lesson has no hints and no review.',
};

import { CARD_COUNT } from '../../engine/cards';
import { format } from './format';

export const host = {
  status: (home: number, rotations: number): string =>
    `Crescent: ${home} of ${CARD_COUNT} cards home, ${format.count(rotations, 'rotation', 'rotations')} left`,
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

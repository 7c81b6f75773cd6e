import { CARD_COUNT } from '../../engine/cards';
import type { BackupFault } from '../../store/backup';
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
  resetDetail:
    'This clears results, streaks and records, the calendar of daily deals, the list of recent games, your puzzle results and the mistakes kept as puzzles, and the memory of which deals you won or had help with. The game in progress and saved games stay. You can undo the reset on the Statistics page.',
  keepAnswer: 'Keep Statistics',
  resetAnswer: 'Reset',
  cannotReset: 'Crescent could not reset its statistics, because the disk refused.',
  cannotUndoReset: 'Crescent could not undo the reset, because the disk refused.',
  cannotReadStatistics: 'Crescent could not read its statistics from the disk.',
  backup: {
    saveTitle: 'Back up Crescent',
    openTitle: 'Restore a Crescent backup',
    saved: 'Your Crescent games, puzzles and results are backed up.',
    notSaved: (cause: string): string => `The backup was not written: ${cause}.`,
    restored: 'The backup is restored. Everything that was already here is kept.',
    nothingNew: 'Everything in that backup is already here.',
    notRestored: (cause: string): string => `Nothing was restored: ${cause}.`,
    partlyRestored:
      'The disk refused before all of the backup was restored. Nothing is lost: restore it again to add the rest.',
    fault: (fault: BackupFault, megabytes: number): string =>
      ({
        foreign: 'that file is not a Crescent backup',
        later: 'that backup is from a newer version of Crescent, so update Crescent first',
        damaged: 'that backup is damaged',
        tooLarge: `that file is larger than ${megabytes} MB`,
      })[fault],
  },
  storage: {
    damaged: 'A saved Crescent record was damaged. It has been set aside, and the last good one is used.',
    newerVersion:
      'A game saved by a newer version of Crescent was left untouched. Update Crescent to open it.',
    unreadableResults:
      'Crescent could not read some results from the disk. Statistics leave them out until it can.',
    cannotRead:
      'Crescent cannot read your latest saved game just now. It keeps trying, and brings that game back when it can. If you play on meanwhile, it stays under recent games in Statistics.',
    cannotOpen: 'That saved game cannot be read just now. It is still kept: try again in a moment.',
    cannotSave: 'Crescent cannot save to the disk just now. Play on: it keeps trying.',
    savingAgain: 'Crescent is saving again.',
    superseded:
      'Another window had played further, so Crescent shows that game. What was played here is under recent games in Statistics.',
  },
};

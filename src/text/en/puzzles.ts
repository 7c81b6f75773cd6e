import { dayOf } from '../formats';
import { format } from './format';

export const puzzles = {
  numbered: (number: number): string => `Puzzle ${number}`,
  daily: (date: number): string => `Daily puzzle, ${dayOf(date, 'en')}`,
  own: 'From a game of yours',
  level: (level: number): string => `Level ${level}`,
  task: (rotations: number): string =>
    `Bring every card home, with ${rotations === 0 ? 'no rotation' : format.count(rotations, 'rotation', 'rotations')} left.`,
  noReview: 'A puzzle has no review: a move that is proved to lose is told at once.',
  solved: 'Solved!',
  solvedBefore: 'You have solved this one.',
  mended: 'You have won the position that you once lost.',
  comesBack: 'It will come back another day, to be won unaided.',
  next: 'Next puzzle',
  skip: 'Skip',
  askWhich: 'Which kind of puzzle?',
  byNumber: 'A puzzle by its number…',
  askNumber: 'Which puzzle would you like to solve?',
  badNumber: (count: number): string =>
    `A puzzle's number is a whole number from 1 to ${format.number(count)}.`,
  badDate: 'A daily puzzle needs a date as YYYYMMDD, no later than today.',
  result: {
    name: (number: number, level: number): string => `Crescent puzzle ${number} (level ${level})`,
    solved: 'solved',
    unsolved: 'not solved yet',
    slips: (slips: number): string =>
      slips === 0 ? 'no wrong turn' : format.count(slips, 'wrong turn', 'wrong turns'),
  },
};

import type { Card } from '../../engine/cards';
import { dayOf } from '../formats';
import { format } from './format';
import { the } from './grammar';

const moves = (count: number): string => format.count(count, 'move', 'moves');

export const puzzles = {
  numbered: (number: number): string => `Puzzle ${number}`,
  daily: (date: number): string => `Daily puzzle, ${dayOf(date, 'en')}`,
  own: 'From a game of yours',
  rated: (rating: number): string => `Rated ${rating}`,
  yourRating: (rating: number, change: number): string =>
    `Your rating: ${rating} (${change < 0 ? '−' : '+'}${Math.abs(change)})`,
  // A `deed` is the beginning of a sentence about the player's own moves.
  win: {
    task: (rotations: number): string =>
      `Bring every card home, with ${rotations === 0 ? 'no rotation' : format.count(rotations, 'rotation', 'rotations')} left.`,
    done: (deed = 'You found the right order'): string => `${deed}, and the rest is plain.`,
  },
  home: {
    task: (count: number): string => `Get one more card home in ${moves(count)}, without rotating.`,
    left: (count: number): string => `${moves(count)} left.`,
    done: (deed: string, card: Card): string => `${deed}, and got ${the(card)} home.`,
    noWay: (count: number): string =>
      `After that, no card is near enough: none more can get home in the ${count === 1 ? 'one move that is' : `${count} moves that are`} left.`,
    usedUp: (count: number): string =>
      `The ${moves(count)} are used up, with no more cards home than at the start.`,
  },
  rotation: {
    task: 'Rotating now loses. Prepare it, then rotate.',
    checking: 'Checking that rotation…',
    done: (deed = 'You played the right cards first'): string => `${deed}, and the game can still be won.`,
    unsettled: 'The solver cannot tell whether your way wins, so it counts.',
  },
  mistake: {
    task: 'Here you once threw a win away. Find a better move.',
    goOn: 'Go on, until the move that lost is no longer a danger.',
    done: (deed = 'You chose another way'): string => `${deed}, and kept the win that you once lost.`,
  },
  streak: {
    title: (score: number, best: number): string => `Puzzle streak: ${score} · Best ${best}`,
    over: (score: number, best: number): string => `The streak ended at ${score} · Best ${best}`,
    inARow: (score: number): string => `${score} in a row`,
    skip: 'Use my one skip',
    again: 'New streak',
    noHelp: 'A streak has no hints and no review.',
    result: (score: number, best: number): string => `🌙 Crescent Streak: ${score} in a row · best ${best}`,
  },
  noRotating: 'This puzzle is to be solved without rotating.',
  noReview: 'A puzzle has no review: a move that is proved to lose is told at once.',
  solved: 'Solved!',
  solvedBefore: 'You have solved this one.',
  comesBack: 'It will come back another day, to be solved unaided.',
  playOut: 'Play it out',
  dismiss: 'Never again',
  next: 'Next puzzle',
  skip: 'Skip',
  askWhich: 'Which kind of puzzle?',
  byNumber: 'A puzzle by its number…',
  askNumber: 'Which puzzle would you like to solve?',
  badNumber: (count: number): string =>
    `A puzzle's number is a whole number from 1 to ${format.number(count)}.`,
  badDate: 'A daily puzzle needs a date as YYYYMMDD, no later than today.',
  result: {
    name: (number: number, rating: number): string => `Crescent puzzle ${number} (rated ${rating})`,
    solved: 'solved',
    unsolved: 'not solved yet',
    slips: (slips: number): string =>
      slips === 0 ? 'no wrong turn' : format.count(slips, 'wrong turn', 'wrong turns'),
  },
};

import type { Card } from '../../engine/cards';
import type { Foundation } from '../../engine/piles';
import { format } from './format';
import { the, thePile } from './grammar';

export const advice = {
  wins: 'wins the game',
  builds: 'brings one more card home',
  forTwin: 'makes way for its twin',
  beforeRotation: 'sets the fans up for the next rotation',
  prepares: 'prepares the moves that follow',
  uncovers: (card: Card, foundation: Foundation): string =>
    `uncovers ${the(card)} for ${thePile(foundation)}`,
  frees: (card: Card): string => `frees ${the(card)}`,
  makesPlace: (card: Card): string => `makes a place for ${the(card)}`,
  letsFollow: (card: Card): string => `lets ${the(card)} go to a foundation`,
  bringsUp: (cards: readonly Card[]): string => `brings up ${format.list(cards.map(the))}`,
  guess: {
    lost: 'This game can no longer be won. A guess, to get further:',
    unknown: 'No winning line was found, so this is only a guess:',
  },
  canWin: {
    winnable: 'Yes: this position can still be won.',
    lost: 'No: it is proved that no line from here wins.',
    unknown: 'Not known: the solver found no win, and could not rule one out.',
  },
  lostBecause: (cause: string): string => `No. ${cause}`,
  stuck: 'No more progress is possible: no moves can bring another card home.',
  rewound: (moves: number): string =>
    `Back ${format.count(moves, 'move', 'moves')}, to the latest position proved winnable. Redo goes forward again.`,
  notRewound: {
    winnable: 'This position can still be won, so nothing was taken back.',
    unknown: 'This position is not proved lost, so nothing was taken back.',
  },
  neverWinnable: 'This deal could not be won from the start.',
  noneProved: 'No position in this game could be proved winnable.',
  onlyInGame: 'The solver helps only in your own game.',
};

import type { Card } from '../../engine/cards';
import type { Foundation } from '../../engine/piles';
import { shortCard } from '../cards';
import { format } from './format';
import { the, thePile } from './grammar';

export const hints = {
  free: (card: Card, foundation: Foundation): string => `Free ${the(card)} for ${thePile(foundation)}`,
  makeRoom: (card: Card, foundation: Foundation): string =>
    `Make room for ${the(card)} on ${thePile(foundation)}`,
  playNow: (card: Card, foundation: Foundation): string => `Play ${the(card)} to ${thePile(foundation)}`,
  steps: (steps: number): string => format.count(steps, 'move', 'moves'),
  withRotations: (rotations: number): string =>
    rotations === 1 ? 'including a rotation' : `including ${rotations} rotations`,
  showMove: 'Show the move',

  wins: 'wins the game',
  builds: (count: number): string => `brings ${count === 1 ? 'one more card' : `${count} more cards`} home`,
  prepares: 'prepares the moves that follow',
  uncovers: (card: Card, foundation: Foundation): string =>
    `uncovers ${the(card)} for ${thePile(foundation)}`,
  letsFollow: (card: Card, foundation: Foundation): string =>
    `lets ${the(card)} go to ${thePile(foundation)}`,
  forTwin: (card: Card): string => `lets the other ${shortCard(card)} go to a foundation`,
  frees: (card: Card): string => `frees ${the(card)}`,
  shows: (card: Card): string => `uncovers ${the(card)}`,
  makesPlace: (card: Card, onto: Card): string => `lets ${the(card)} move onto ${the(onto)}`,
  makesPlaceForLater: (card: Card, onto: Card): string =>
    `${the(onto)} can take ${the(card)} once that is free`,
  digs: (card: Card, left: number): string => `leaves ${format.count(left, 'card', 'cards')} on ${the(card)}`,
  keepsNearTop: (card: Card): string => `a rotation will put only one card on ${the(card)}`,
  bringsUp: (cards: readonly Card[]): string => `brings up ${format.list(cards.map(the))}`,

  playingLoses: (cards: readonly Card[]): string =>
    `It buries ${format.list(cards.map(the))}, but playing ${cards.length > 1 ? 'any of them' : 'that card'} first loses the game.`,
  noOtherWin: (cards: readonly Card[]): string =>
    `It buries ${format.list(cards.map(the))}, but no win was found that sends more cards home first.`,
  guess: {
    lost: 'This game can no longer be won. A guess, to get further:',
    unknown: 'No winning line was found, so this is only a guess:',
  },
};

import type { Action } from '../../engine/action';
import type { Card, Rank, Suit } from '../../engine/cards';
import { isFan } from '../../engine/piles';
import { meetingLabel, shortCard } from '../cards';
import { capitalise } from '../formats';
import { format } from './format';
import { the, thePile } from './grammar';
import { names } from './names';

type CardAction = Extract<Action, { kind: 'move' }>;

export const play = {
  move: ({ from, to, onto }: CardAction, cards: string): string =>
    `${cards} from ${thePile(from)} ${isFan(to) ? `onto ${the(onto!)} in` : 'to'} ${thePile(to)}`,
  run: (cards: readonly Card[]): string =>
    cards.length > 3
      ? `a run of ${cards.length} (${shortCard(cards[0]!)} to ${shortCard(cards.at(-1)!)})`
      : `the run ${cards.map(shortCard).join(' ')}`,
  chain: (move: string, last: Card): string => `${move}, with a chain to ${the(last)}`,
  afterSlide: (move: string): string => `${move}, after a slide`,
  rotate: 'rotate the fans',
  slide: (suit: Suit, point: Rank): string =>
    `slide the meeting point of ${names.suit(suit)} to ${meetingLabel(point)}`,
  finish: (cards: number): string => `${format.count(cards, 'card', 'cards')} to the foundations`,
  rotated: (left: number): string => `Fans rotated. ${format.count(left, 'rotation', 'rotations')} left.`,
  uncovered: (cards: readonly Card[]): string => `Uncovers ${format.list(cards.map(the))}.`,
  fansClosed: (count: number): string => `Closes ${format.count(count, 'fan', 'fans')}.`,
  fanClosed: 'That fan is now closed.',
  won: 'You won!',
  undone: (action: string): string => `Undone: ${action}.`,
  redone: (action: string): string => `Redone: ${action}.`,
  nothingToUndo: 'This is the start of the game.',
  atStart: 'This is the start of the game. Undo again to return to the game before it.',
  nothingToRedo: 'There is nothing to redo.',
  restarted: 'Back at the start of the deal. Undo takes the restart back.',
  restartUndone: 'The restart is taken back.',
  backToGame: 'Back to the game before. Redo returns to the newer one.',
  forwardToGame: 'Back to the newer game.',
  noPreviousGame: 'There is no game before this one.',
  noHome: (card: Card): string => `No foundation takes ${the(card)} yet.`,
  alreadyHome: (card: Card): string => `${capitalise(the(card))} is already on a foundation.`,
  choose: (card: Card): string => `Both foundations take ${the(card)}: choose one.`,
  canFollow: (count: number): string => `${count} more can follow: press D.`,
  noChain: 'Nothing follows there by itself: a chain stops at a choice, and before a last anchor.',
  topFirst: 'A run moves top card first.',
  cannotFinish: 'Finish works when only plain foundation plays remain.',
  readOnly: (button?: string): string =>
    `This is a review. ${button ? `Choose “${button}”` : 'Close it'} to move the cards or to get help.`,
  tooLate: 'The table changed just before that, so nothing was moved.',
};

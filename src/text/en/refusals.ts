import { suitOf } from '../../engine/cards';
import type { Refusal } from '../../engine/rules';
import type { Phrases } from '../phrases';
import { the } from './grammar';
import { names } from './names';

export const refusals: Phrases<Refusal> = {
  gameWon: () => 'the game is already won',
  noRotations: () => 'no rotations are left',
  emptySource: () => 'an emptied fan has no card to move',
  samePile: () => 'the card is already there',
  closedFan: () => 'an emptied fan takes no cards',
  foundationFinished: () => 'that foundation is finished',
  fixedCard: ({ card }) => `${the(card)} starts its foundation and never moves`,
  otherSuit: ({ card }) => `${the(card)} goes only on a ${names.suit(suitOf(card))} foundation`,
  notNeeded: ({ card, needed }) => `that foundation needs ${the(needed)}, not ${the(card)}`,
  notNeighbour: ({ card, onto }) =>
    `${the(card)} does not go on ${the(onto)}: a fan takes the same suit, one rank higher or lower`,
};

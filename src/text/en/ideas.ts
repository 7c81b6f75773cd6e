import { ACE, rankOf, suitOf, type Card } from '../../engine/cards';
import type { Theme } from '../../puzzles/puzzle';
import { capitalise } from '../formats';
import { the } from './grammar';
import { names } from './names';

interface Words {
  readonly names: Readonly<Record<Theme, string>>;
  readonly ideas: Readonly<Record<Theme, (card: Card) => string>>;
  readonly prepared: string;
}

export const ideas: Words = {
  names: {
    twoPlaces: 'Two places for a card',
    link: 'The king-ace link',
    openFan: 'The fan that must stay open',
    rotation: 'When to rotate',
    slide: 'The slide',
    takeBack: 'Taking back',
    anchor: 'The anchor',
  },
  ideas: {
    twoPlaces: (card) =>
      `${capitalise(the(card))} had a choice of places, and the foundation was a wrong one.`,
    link: (card) =>
      `${capitalise(the(card))} had to go on ${rankOf(card) === ACE ? 'a king' : 'an ace'}: no line wins without that link.`,
    openFan: (card) => `The fan with ${the(card)} had to stay open, to take another card.`,
    rotation: (card) => `The rotation could come first: playing ${the(card)} to a foundation instead loses.`,
    slide: (card) =>
      `The meeting point of ${names.suit(suitOf(card))} had to slide: no line wins without a transfer.`,
    takeBack: (card) => `${capitalise(the(card))} had to come back from a foundation to a fan.`,
    anchor: (card) =>
      `${capitalise(the(card))} had to wait: it was the last anchor for ${names.suit(suitOf(card))} to end on.`,
  },
  prepared: 'The fans had to be prepared for the rotation: rotating at once loses.',
};

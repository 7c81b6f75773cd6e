import { suitOf, type Card } from '../../engine/cards';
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
      `${capitalise(the(card))} could go to a foundation or to a fan, and the fan was a way to win.`,
    link: (card) =>
      `A king and an ace of ${names.suit(suitOf(card))} had to meet on a fan: no line wins without that link.`,
    openFan: (card) => `The fan with ${the(card)} had to stay open, to take another card.`,
    rotation: (card) => `Rotating at once wins, but playing ${the(card)} to a foundation first loses.`,
    slide: (card) =>
      `Sliding the meeting point of ${names.suit(suitOf(card))} to move ${the(card)} was a way to win.`,
    takeBack: (card) => `${capitalise(the(card))} had to come back from a foundation to a fan.`,
    anchor: (card) =>
      `${capitalise(the(card))} had to wait: it was the last anchor for ${names.suit(suitOf(card))} to end on.`,
  },
  prepared: 'The fans had to be prepared for the rotation: rotating at once loses.',
};

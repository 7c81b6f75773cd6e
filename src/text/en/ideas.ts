import type { Idea } from '../../coach/idea';
import { suitOf, type Card } from '../../engine/cards';
import type { Theme } from '../../puzzles/puzzle';
import { the } from './grammar';
import { names } from './names';

interface Words {
  readonly names: Readonly<Record<Theme, string>>;
  /** Each begins a sentence. */
  readonly deeds: Readonly<Record<Idea['theme'], (card: Card) => string>>;
  /** For the themes that lie in a move which was not made. */
  readonly avoided: Readonly<Record<'openFan' | 'rotation' | 'anchor', (card: Card) => string>>;
}

export const ideas: Words = {
  names: {
    dig: 'Digging a card out',
    makeRoom: 'Making room',
    split: 'Splitting a run',
    twoPlaces: 'Two places for a card',
    link: 'The king-ace link',
    openFan: 'The fan that must stay open',
    rotation: 'When to rotate',
    slide: 'The slide',
    takeBack: 'Taking back',
    anchor: 'The anchor',
  },
  deeds: {
    takeBack: (card) => `You took ${the(card)} back from its foundation`,
    slide: (card) => `You slid the meeting point of ${names.suit(suitOf(card))}`,
    split: (card) => `You moved only part of the run that ${the(card)} topped`,
    link: (card) => `You used the king-ace link to move ${the(card)}`,
    makeRoom: (card) => `You moved ${the(card)} to make room for another card`,
    dig: (card) => `You moved ${the(card)} out of the way`,
  },
  avoided: {
    openFan: (card) => `You did not close the fan with ${the(card)} too soon: it has to take another card.`,
    rotation: (card) => `You saw that playing ${the(card)} to a foundation before the rotation loses.`,
    anchor: (card) =>
      `You let ${the(card)} wait: it was the last anchor for ${names.suit(suitOf(card))} to end on.`,
  },
};

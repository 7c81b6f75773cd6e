import type { Card } from '../../engine/cards';
import type { Fan } from '../../engine/piles';
import type { Obstacle } from '../../engine/verdict';
import { capitalise } from '../formats';
import { format } from './format';
import { the } from './grammar';
import { names } from './names';

type Obstacles = { readonly [Kind in Obstacle['kind']]: (obstacle: Obstacle & { kind: Kind }) => string };

const obstacles: Obstacles = {
  noAnchor: ({ suits }) =>
    `${capitalise(format.list(suits.map(names.suit)))} cannot be finished: a suit must end on an ace or a king with none of its suit beneath it (an anchor), and they can get none.`,
  deadlock: ({ suits }) =>
    `${capitalise(format.list(suits.map(names.suit)))} wait for each other: an anchor goes home last, and any that they can have covers ${suits.length > 2 ? 'one of the others' : 'the other suit'}.`,
  trapped: ({ card, under, fan }) =>
    `${capitalise(the(card))} in fan ${fan} is trapped under its own suit: ${the(under)} will never have a place to go.`,
  blocked: ({ suit }) =>
    `${capitalise(names.suit(suit))} cannot be finished, even with no other suit in the way.`,
};

export const causes = {
  obstacles,
  anchorMoved: (card: Card): string => `${capitalise(the(card))} had to stay for last.`,
  fanClosed: (fan: Fan): string => `That move closed fan ${fan}.`,
  none: 'No simple cause was found, but a complete search shows that no line wins.',
};

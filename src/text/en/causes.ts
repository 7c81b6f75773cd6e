import type { Cause } from '../../coach/cause';
import type { Card } from '../../engine/cards';
import type { Fan } from '../../engine/piles';
import { shortCard } from '../cards';
import { capitalise } from '../formats';
import { format } from './format';
import { the } from './grammar';
import { names } from './names';

type Reasons = { readonly [Kind in Cause['kind']]: (cause: Cause & { kind: Kind }) => string };

const leftTooSoon = ({ card, fan }: { card: Card; fan: Fan }): string =>
  `${capitalise(the(card))} left fan ${fan} too soon: there was a win that`;

const reasons: Reasons = {
  noAnchor: ({ suits }) =>
    `${capitalise(format.list(suits.map(names.suit)))} cannot be finished: a suit must end on an ace or a king with none of its suit beneath it (an anchor), and they can get none.`,
  deadlock: ({ suits }) =>
    `${capitalise(format.list(suits.map(names.suit)))} wait for each other: an anchor goes home last, and any that they can have covers ${suits.length > 2 ? 'one of the others' : 'the other suit'}.`,
  trapped: ({ card, under, fan }) =>
    `${capitalise(the(card))} in fan ${fan} is trapped under its own suit: ${the(under)} will never have a place to go.`,
  blocked: ({ suit }) =>
    `${capitalise(names.suit(suit))} cannot be finished, even with no other suit in the way.`,
  place: (cause) => `${leftTooSoon(cause)} first put ${the(cause.other)} on it.`,
  takeBack: (cause) => `${leftTooSoon(cause)} first took ${the(cause.other)} back onto it.`,
  twin: (cause) => `${leftTooSoon(cause)} used the other ${shortCard(cause.other)} for that move.`,
  rotation: (cause) => `${leftTooSoon(cause)} kept it there for a rotation.`,
  covered: ({ card, other }) =>
    `${capitalise(the(card))} covered ${the(other)}: there was a win that needed that card free.`,
};

export const causes = {
  reasons,
  anchorMoved: (card: Card): string => `${capitalise(the(card))} had to stay for last.`,
  fanClosed: (fan: Fan): string => `That move closed fan ${fan}.`,
  none: 'No simple cause was found, but a complete search shows that no line wins.',
};

import type { Cause } from '../../coach/cause';
import type { Suit } from '../../engine/cards';
import { capitalise } from '../formats';
import { format } from './format';
import { the } from './grammar';
import { names } from './names';

type Words = { readonly [Kind in Cause['kind']]: (cause: Cause & { kind: Kind }) => string };

const anchor = ({ suit }: { suit: Suit }): string =>
  `an ace or a king with no ${names.suit(suit)} beneath it`;

export const causes: Words & { readonly none: string } = {
  noAnchor: (cause) => `${capitalise(names.suit(cause.suit))} can get no anchor to end on: ${anchor(cause)}.`,
  rotationLeftNoAnchor: (cause) =>
    `That rotation left ${names.suit(cause.suit)} no anchor to end on: ${anchor(cause)}.`,
  anchorMoved: (cause) =>
    `${capitalise(the(cause.card))} was the last anchor: ${names.suit(cause.suit)} must end on ${anchor(cause)}.`,
  anchorFanClosed: (cause) =>
    `That move closed fan ${cause.fan}, the last where a rotation could give ${names.suit(cause.suit)} an anchor: ${anchor(cause)}.`,
  deadlock: ({ suits }) =>
    `${capitalise(format.list(suits.map(names.suit)))} wait for each other: an anchor goes home last, and any that they can have covers ${suits.length > 2 ? 'one of the others' : 'the other suit'}.`,
  trapped: ({ card, under, fan }) =>
    `${capitalise(the(card))} in fan ${fan} is trapped under its own suit: ${the(under)} will never have a place to go.`,
  blocked: ({ suit }) =>
    `${capitalise(names.suit(suit))} cannot be finished, even with no other suit in the way.`,
  fanClosed: ({ suit, fan }) =>
    `That move closed fan ${fan}, and ${names.suit(suit)} cannot be finished without that place.`,
  none: 'No simple cause was found, but a complete search shows that no line wins.',
};

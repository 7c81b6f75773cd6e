import type { Card, Rank, Suit } from '../../engine/cards';
import { isFan, type Fan, type Foundation, type Pile } from '../../engine/piles';
import { byFan, inOrder, meetingLabel, shortCard, type FanEnds } from '../cards';
import { capitalise } from '../formats';
import { format } from './format';
import { the, thePile } from './grammar';
import { names } from './names';

export const piles = {
  fan: (fan: Fan, cards: readonly Card[]): string =>
    `Fan ${fan}, ${cards.length ? `${shortCard(cards.at(-1)!)} on top, ${format.count(cards.length, 'card', 'cards')}` : 'closed'}`,
  foundation: (pile: Foundation, cards: readonly Card[], needs?: Card): string =>
    `${capitalise(names.pile(pile))}, ${
      needs === undefined
        ? 'finished'
        : `${shortCard(cards.at(-1)!)}${cards.length === 1 ? ', fixed' : ' on top'}, needs ${the(needs)}`
    }`,
  holdsNeeded: (cards: readonly Card[]): string => `needed: ${inOrder(cards)}`,
  anchors: (count: number): string => (count === 0 ? 'no anchor' : format.count(count, 'anchor', 'anchors')),
  arrow: (from: Pile, to: Pile): string =>
    `From ${thePile(from)} to ${isFan(to) ? '' : 'the '}${names.pile(to)}.`,
  inHand: 'picked up',
  takesHeld: 'takes your card',
  pickedUp: (cards: readonly Card[], places: readonly Pile[]): string =>
    `Picked up ${cards.length > 1 ? `the run ${inOrder(cards)}` : the(cards[0]!)}. ${places.length ? `Places: ${format.list(places.map(thePile))}` : 'It has nowhere to go'}.`,
  run: (count: number): string => `run of ${count}`,
  noRun: 'No run here: a run is two or more neighbours on top of a fan.',
  onlyTop: 'Only top cards move, alone or in a run of neighbours.',
  chain: (count: number, to: Pile): string => `Play ${count} more to the ${names.pile(to)}`,
  putBack: 'Put back.',
  bottomToTop: (pile: Pile): string => `${capitalise(names.pile(pile))}, bottom to top`,
  contents: (pile: Pile, cards: readonly Card[]): string =>
    cards.length ? `${piles.bottomToTop(pile)}: ${inOrder(cards)}.` : `Fan ${pile} is closed.`,
  needed: (cards: readonly Card[]): string => `The foundations need: ${inOrder(cards) || 'nothing'}.`,
  tops: (ends: FanEnds): string => `Top cards, by fan. ${byFan(ends) || 'None'}.`,
  bottoms: (ends: FanEnds): string => `Bottom cards, by fan. ${byFan(ends) || 'None'}.`,
  noMeeting: "This suit's two foundations do not meet, so there is nothing to slide.",
  ruler: (suit: Suit): string => `Slide the meeting point of ${names.suit(suit)}`,
  meetingHandle: (suit: Suit, point: Rank): string => `${piles.ruler(suit)}, now at ${meetingLabel(point)}`,
};

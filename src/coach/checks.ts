import { isEndCard, suitsAdrift } from '../engine/anchors';
import { SUITS, areNeighbours, suitOf, type Card, type Suit } from '../engine/cards';
import { makeMove } from '../engine/moves';
import { FANS, type Fan, type Foundation } from '../engine/piles';
import { topOf, type Position } from '../engine/position';
import { play, playAll, turnFans } from '../engine/rules';
import { routesHome, routesOf, type Route } from '../engine/slide';
import { lastAnchors, type FanCard } from './anchors';

export type { FanCard };

const topCards = (position: Position): FanCard[] =>
  FANS.flatMap((fan) => position.piles[fan].slice(-1).map((card) => ({ fan, card })));

const goesHome = (position: Position, fan: Fan): boolean => routesHome(position, fan).length > 0;

const foundationsAtOnce = (position: Position, fan: Fan): Foundation[] =>
  routesHome(position, fan).flatMap(({ to, step }) => (step.length === 1 ? [to] : []));

/** A way home that is worth a tip: one that leaves every suit its anchor. */
const safeRouteHome = (position: Position, fan: Fan): Route<Foundation> | undefined =>
  routesHome(position, fan).find(({ step }) => suitsAdrift(playAll(position, step)).length === 0);

/** The longest order in which these top cards of one suit can go home, one after another. */
function longestOrder(position: Position, tops: readonly FanCard[]): FanCard[] {
  let longest: FanCard[] = [];
  for (const top of tops) {
    const others = tops.filter((other) => other !== top);
    for (const { step } of routesHome(position, top.fan)) {
      const order = [top, ...longestOrder(playAll(position, step), others)];
      if (order.length === tops.length) return order;
      if (order.length > longest.length) longest = order;
    }
  }
  return longest;
}

/** Of the top cards that can go home now, the most that all can, in order. One play can spoil another's slide. */
function homeTogether(position: Position, tops: readonly FanCard[]): FanCard[] {
  const able = tops.filter(({ fan }) => goesHome(position, fan));
  const ofSuit = (suit: Suit): FanCard[] => able.filter(({ card }) => suitOf(card) === suit);
  return SUITS.flatMap((suit) => longestOrder(position, ofSuit(suit)));
}

export interface RotationPreview {
  /** The next top card of every fan that would change, and whether it is among the playable ones. */
  readonly rising: readonly (FanCard & { readonly needed: boolean })[];
  /** Those of them that could then go home in this order, if only by a slide. */
  readonly playable: readonly FanCard[];
  /** Top cards that can go home now in this order, and that the rotation would cover. */
  readonly buried: readonly FanCard[];
  /** Suits that the rotation would set adrift, in a game that has none adrift yet. */
  readonly adrift: readonly Suit[];
}

/** Check 1. */
export function rotationPreview(position: Position): RotationPreview | undefined {
  if (position.rotations === 0) return undefined;
  const after = turnFans(position, 1);
  const turns = ({ fan }: FanCard): boolean => position.piles[fan].length > 1;
  const rising = topCards(after).filter(turns);
  const playable = homeTogether(after, rising);
  return {
    rising: rising.map((top) => ({ ...top, needed: playable.includes(top) })),
    playable,
    buried: homeTogether(position, topCards(position).filter(turns)),
    adrift: suitsAdrift(position).length > 0 ? [] : suitsAdrift(after),
  };
}

export interface Choice {
  readonly to: Foundation;
  /** The cards of the suit that can then go home in this order, to either foundation, with no transfer. */
  readonly follows: readonly Card[];
  /** Where none can: the card that would have after the other choice, and here takes one transfer. */
  readonly afterTransfer?: Card;
}

export interface TwoPlaces extends FanCard {
  readonly choices: readonly Choice[];
}

/** Plays the suit home for as long as it takes no transfer, from the first fan where there is a choice. */
function followersOf(position: Position, fan: Fan, to: Foundation, first = fan): Card[] {
  const suit = suitOf(topOf(position, fan)!);
  const after = play(position, makeMove(fan, to));
  const waiting = topCards(after)
    .filter(({ card }) => suitOf(card) === suit)
    .flatMap((top) => foundationsAtOnce(after, top.fan).map((home) => ({ ...top, home })));
  const next = waiting.find((top) => top.fan === first) ?? waiting[0];
  return next ? [next.card, ...followersOf(after, next.fan, next.home, first)] : [];
}

/** Check 2. The foundations meet after either choice, so one transfer turns each into the other. */
export const twoPlaces = (position: Position): TwoPlaces[] =>
  topCards(position).flatMap(({ fan, card }) => {
    const homes = foundationsAtOnce(position, fan);
    if (homes.length < 2) return [];
    const runs = homes.map((to) => followersOf(position, fan, to));
    const choices = runs.map((follows, i) => ({
      to: homes[i]!,
      follows,
      afterTransfer: follows.length === 0 ? runs[1 - i]![0] : undefined,
    }));
    return [{ fan, card, choices }];
  });

export interface Link extends FanCard {
  readonly to: Fan;
  readonly onto: Card;
  /** The card beneath, which can then go home. */
  readonly frees: Card;
}

/** Check 3: the links that gain a foundation play, where neither of their two cards has one. */
export function kingAceLinks(position: Position): Link[] {
  const ends = topCards(position).filter(({ card }) => isEndCard(card));
  return ends.flatMap(({ fan, card }) =>
    ends.flatMap(({ fan: to, card: onto }) => {
      if (!areNeighbours(card, onto) || safeRouteHome(position, fan) || safeRouteHome(position, to))
        return [];
      const after = play(position, makeMove(fan, to));
      return safeRouteHome(after, fan) ? [{ fan, card, to, onto, frees: topOf(after, fan)! }] : [];
    }),
  );
}

/** Check 4: the last cards of their fans that have somewhere to go. */
export const closingMoves = (position: Position): FanCard[] =>
  topCards(position).filter(
    ({ fan }) => position.piles[fan].length === 1 && routesOf(position, fan).length > 0,
  );

export interface UsefulTransfer extends FanCard {
  readonly to: Foundation;
  readonly transfers: number;
}

/** Check 5: top cards that no foundation takes now, but one would after transfers. */
export const usefulTransfers = (position: Position): UsefulTransfer[] =>
  topCards(position).flatMap(({ fan, card }) => {
    const route = safeRouteHome(position, fan);
    if (!route || route.step.length === 1) return [];
    return [{ fan, card, to: route.to, transfers: route.step.length - 1 }];
  });

export interface Checks {
  readonly rotation?: RotationPreview;
  readonly twoPlaces: readonly TwoPlaces[];
  /** Those of them where more cards follow on one side. */
  readonly choices: readonly TwoPlaces[];
  readonly links: readonly Link[];
  readonly closing: readonly FanCard[];
  readonly transfers: readonly UsefulTransfer[];
  readonly anchors: readonly FanCard[];
}

export function checksOf(position: Position): Checks {
  const places = twoPlaces(position);
  return {
    rotation: rotationPreview(position),
    twoPlaces: places,
    choices: places.filter(({ choices: [up, down] }) => up!.follows.length !== down!.follows.length),
    links: kingAceLinks(position),
    closing: closingMoves(position),
    transfers: usefulTransfers(position),
    anchors: lastAnchors(position),
  };
}

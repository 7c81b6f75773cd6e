import { ACE, KING, areTwins, rankOf, type Card, type Suit } from '../engine/cards';
import { makeMove } from '../engine/moves';
import { FANS, PILES, isFan, isFoundation, type Fan, type Foundation, type Pile } from '../engine/piles';
import { neededBy, topOf, type Position } from '../engine/position';
import { destinationsOf, homesFor, play, turnFans } from '../engine/rules';
import { routesOf } from '../engine/slide';
import { lastAnchors, suitsAdrift, type FanCard } from './anchors';

export type { FanCard };

const topCards = (position: Position): FanCard[] =>
  FANS.flatMap((fan) => position.piles[fan].slice(-1).map((card) => ({ fan, card })));

const isNeeded = (position: Position, card: Card): boolean => homesFor(position, card).length > 0;

export interface RotationPreview {
  /** The next top card of every fan that would change. */
  readonly rising: readonly (FanCard & { readonly needed: boolean })[];
  /** Top cards that a foundation takes now, and that the rotation would cover. */
  readonly buried: readonly FanCard[];
  /** Suits that the last rotation would leave with no anchor. */
  readonly adrift: readonly Suit[];
}

/** Check 1. */
export function rotationPreview(position: Position): RotationPreview | undefined {
  if (position.rotations === 0) return undefined;
  const turning = topCards(position).filter(({ fan }) => position.piles[fan].length > 1);
  return {
    rising: turning.map(({ fan }) => {
      const card = position.piles[fan][0]!;
      return { fan, card, needed: isNeeded(position, card) };
    }),
    buried: turning.filter(({ card }) => isNeeded(position, card)),
    adrift: suitsAdrift(turnFans(position, 1)),
  };
}

export interface Choice {
  readonly to: Foundation;
  /** The cards that this foundation can then take at once, in order. */
  readonly follows: readonly Card[];
}

export interface TwoPlaces extends FanCard {
  readonly choices: readonly Choice[];
}

/** Plays to one foundation for as long as it can, from the card's own fan where there is a choice. */
function followersOn(position: Position, fan: Fan, to: Foundation): Card[] {
  const after = play(position, makeMove(fan, to));
  const needed = neededBy(after, to);
  const waiting = topCards(after).filter(({ card }) => needed !== undefined && areTwins(card, needed));
  const next = waiting.find((top) => top.fan === fan) ?? waiting[0];
  return next ? [next.card, ...followersOn(after, next.fan, to)] : [];
}

/** Check 2. */
export const twoPlaces = (position: Position): TwoPlaces[] =>
  topCards(position).flatMap(({ fan, card }) => {
    const homes = homesFor(position, card);
    if (homes.length < 2) return [];
    return [{ fan, card, choices: homes.map((to) => ({ to, follows: followersOn(position, fan, to) })) }];
  });

export interface Link {
  readonly from: Pile;
  readonly to: Fan;
  readonly card: Card;
  readonly onto: Card;
}

/** Check 3. A link between two fans works both ways, and is listed once. */
export const kingAceLinks = (position: Position): Link[] =>
  PILES.flatMap((from) => {
    const card = topOf(position, from);
    if (card === undefined || !(rankOf(card) === KING || (rankOf(card) === ACE && isFoundation(from))))
      return [];
    return destinationsOf(position, from)
      .filter(isFan)
      .map((to) => ({ from, to, card, onto: topOf(position, to)! }))
      .filter(({ onto }) => Math.abs(rankOf(onto) - rankOf(card)) === KING - ACE);
  });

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
    const route = routesOf(position, fan).find(({ to }) => isFoundation(to));
    if (!route || route.step.length === 1) return [];
    return [{ fan, card, to: route.to as Foundation, transfers: route.step.length - 1 }];
  });

export interface Checks {
  readonly rotation?: RotationPreview;
  readonly twoPlaces: readonly TwoPlaces[];
  readonly links: readonly Link[];
  readonly closing: readonly FanCard[];
  readonly transfers: readonly UsefulTransfer[];
  readonly anchors: readonly FanCard[];
}

export const checksOf = (position: Position): Checks => ({
  rotation: rotationPreview(position),
  twoPlaces: twoPlaces(position),
  links: kingAceLinks(position),
  closing: closingMoves(position),
  transfers: usefulTransfers(position),
  anchors: lastAnchors(position).filter(({ fan }) => routesOf(position, fan).length > 0),
});

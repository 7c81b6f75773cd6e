import { ANCHOR_ROTATIONS, suitsAdrift } from '../engine/anchors';
import { suitOf, type Card } from '../engine/cards';
import { FANS, type Fan } from '../engine/piles';
import { topOf, type Position } from '../engine/position';
import { playAll } from '../engine/rules';
import { routesOf } from '../engine/slide';

export interface FanCard {
  readonly fan: Fan;
  readonly card: Card;
}

/**
 * Top cards that can move, and whose every move sets their suit adrift. With no rotation left, each is its
 * suit's only anchor; with one, its only way to have an anchor.
 */
export function lastAnchors(position: Position): FanCard[] {
  if (position.rotations > ANCHOR_ROTATIONS) return [];
  const adrift = suitsAdrift(position);
  return FANS.flatMap((fan) => {
    // Where the card goes makes no difference, since no move makes an anchor.
    const [route] = routesOf(position, fan);
    if (!route) return [];
    const card = topOf(position, fan)!;
    const loses = suitsAdrift(playAll(position, route.step)).includes(suitOf(card));
    return loses && !adrift.includes(suitOf(card)) ? [{ fan, card }] : [];
  });
}

import { cardsMovedBy } from '../engine/action';
import { ANCHOR_ROTATIONS, suitsAdrift } from '../engine/anchors';
import { suitOf, type Card, type Suit } from '../engine/cards';
import { seek, type Game } from '../engine/game';
import { FANS, type Fan } from '../engine/piles';
import { topOf, type Position } from '../engine/position';
import { playAll } from '../engine/rules';
import { routesOf } from '../engine/slide';

export interface FanCard {
  readonly fan: Fan;
  readonly card: Card;
}

export { suitsAdrift };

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

/** Where a game first had a suit adrift. The game may have been lost earlier, for another reason. */
export interface AnchorLoss {
  readonly suits: readonly Suit[];
  /** The rotations that were left then. */
  readonly rotations: number;
  /** The step that did it, from this cursor; with no card, a rotation. None if the game began so. */
  readonly step?: { readonly cursor: number; readonly card?: Card };
}

export function anchorLossOf(game: Game): AnchorLoss | undefined {
  const isAdrift = ({ position }: Pick<Game, 'position'>): boolean => suitsAdrift(position).length > 0;
  if (!isAdrift(game)) return undefined;
  // A suit that is adrift stays so, which lets the game be bisected.
  let [safe, lost] = [-1, game];
  while (lost.cursor - safe > 1) {
    const middle = seek(lost, (safe + lost.cursor) >> 1);
    if (isAdrift(middle)) lost = middle;
    else safe = middle.cursor;
  }
  const loss = { suits: suitsAdrift(lost.position), rotations: lost.position.rotations };
  if (safe < 0) return loss;
  const { position } = seek(lost, safe);
  const step = game.steps[safe]!;
  const at = step.findIndex((_, last) => isAdrift({ position: playAll(position, step.slice(0, last + 1)) }));
  return { ...loss, step: { cursor: safe, card: cardsMovedBy(position, step)[at] } };
}

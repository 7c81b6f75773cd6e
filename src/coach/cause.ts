import { ANCHOR_ROTATIONS } from '../engine/anchors';
import { ACE, KING, rankOf, suitOf, type Card, type Suit } from '../engine/cards';
import { ROTATE, endsOf, type Step } from '../engine/moves';
import { FANS, isFan, type Fan } from '../engine/piles';
import { topOf, type Position } from '../engine/position';
import { play } from '../engine/rules';
import type { Obstacle } from '../engine/verdict';

/** Why a position is lost and, where one step lost it, what that step did. */
export type Cause =
  | Obstacle
  | { readonly kind: 'rotationLeftNoAnchor'; readonly suit: Suit }
  | { readonly kind: 'anchorMoved'; readonly suit: Suit; readonly card: Card }
  | { readonly kind: 'fanClosed' | 'anchorFanClosed'; readonly suit: Suit; readonly fan: Fan };

const isEnd = (card: Card): boolean => rankOf(card) === ACE || rankOf(card) === KING;

/** The cards of the suit that the step lifts with none of that suit beneath them. It cannot put them back. */
function lowestLifted(
  position: Position,
  step: Step,
  suit: Suit,
): { fan: Fan; card: Card; closes: boolean }[] {
  return step.flatMap((move) => {
    const before = position;
    position = play(position, move);
    const fan = move === ROTATE ? undefined : endsOf(move).from;
    if (!fan || !isFan(fan)) return [];
    const card = topOf(before, fan)!;
    const rest = position.piles[fan];
    const isLowest = suitOf(card) === suit && rest.every((other) => suitOf(other) !== suit);
    return isLowest ? [{ fan, card, closes: rest.length === 0 }] : [];
  });
}

/** `before` must be winnable, and `obstacle` found after the step. */
export function causeOf(before: Position, step: Step, obstacle: Obstacle): Cause {
  if (obstacle.kind === 'deadlock') return obstacle;
  const { kind, suit } = obstacle;
  if (step.includes(ROTATE)) return kind === 'noAnchor' ? { kind: 'rotationLeftNoAnchor', suit } : obstacle;
  const lifted = lowestLifted(before, step, suit);
  const anchor =
    kind === 'noAnchor' &&
    before.rotations <= ANCHOR_ROTATIONS &&
    lifted.filter(({ card }) => isEnd(card)).at(-1);
  if (anchor) return { kind: 'anchorMoved', suit, card: anchor.card };
  const closed = lifted.find(({ closes }) => closes);
  return closed
    ? { kind: kind === 'noAnchor' ? 'anchorFanClosed' : 'fanClosed', suit, fan: closed.fan }
    : obstacle;
}

/** The cards that show the cause in the lost position. */
export function cardsOf(cause: Cause, position: Position): Card[] {
  const suits = cause.kind === 'deadlock' ? cause.suits : [cause.suit];
  const inFans = FANS.flatMap((fan) => position.piles[fan]).filter((card) => suits.includes(suitOf(card)));
  switch (cause.kind) {
    case 'anchorMoved':
      return [cause.card];
    case 'trapped':
      return [cause.card, cause.under];
    case 'noAnchor':
    case 'deadlock':
    case 'anchorFanClosed':
    case 'rotationLeftNoAnchor':
      return inFans.filter(isEnd);
    case 'blocked':
    case 'fanClosed':
      return inFans;
  }
}

import { ANCHOR_ROTATIONS, isEndCard } from '../engine/anchors';
import { suitOf, type Card, type Suit } from '../engine/cards';
import { ROTATE, endsOf, type Step } from '../engine/moves';
import { FANS, isFan, type Fan } from '../engine/piles';
import { topOf, type Position } from '../engine/position';
import { play } from '../engine/rules';
import type { Obstacle } from '../engine/verdict';
import type { Conflict } from './conflict';

/** Where one step made the obstacle, `anchor` is the last anchor that it moved, or `closed` the fan that it emptied. */
type MadeObstacle = Obstacle & { readonly anchor?: Card; readonly closed?: Fan };

/** Why a position is lost. */
export type Cause = MadeObstacle | Conflict;

const isObstacle = (cause: Cause): cause is MadeObstacle => 'suit' in cause || 'suits' in cause;

const suitsIn = (obstacle: Obstacle): readonly Suit[] =>
  'suits' in obstacle ? obstacle.suits : [obstacle.suit];

/** The cards that the step lifts with none of their suit beneath them. It cannot put them back. */
function lowestLifted(position: Position, step: Step): { fan: Fan; card: Card; closes: boolean }[] {
  return step.flatMap((move) => {
    const before = position;
    position = play(position, move);
    const fan = move === ROTATE ? undefined : endsOf(move).from;
    if (!fan || !isFan(fan)) return [];
    const card = topOf(before, fan)!;
    const rest = position.piles[fan];
    const isLowest = rest.every((other) => suitOf(other) !== suitOf(card));
    return isLowest ? [{ fan, card, closes: rest.length === 0 }] : [];
  });
}

/** `before` must be winnable, and `obstacle` found after the step. */
export function causeOf(before: Position, step: Step, obstacle: Obstacle): MadeObstacle {
  if (obstacle.kind === 'deadlock') return obstacle;
  const lifted = lowestLifted(before, step).filter(({ card }) => suitsIn(obstacle).includes(suitOf(card)));
  const anchor = lifted.filter(({ card }) => isEndCard(card)).at(-1);
  if (anchor && obstacle.kind === 'noAnchor' && before.rotations <= ANCHOR_ROTATIONS)
    return { ...obstacle, anchor: anchor.card };
  const closed = lifted.find(({ closes }) => closes);
  return closed ? { ...obstacle, closed: closed.fan } : obstacle;
}

/** The cards that show the cause in the lost position. */
export function cardsOf(cause: Cause, position: Position): Card[] {
  if (!isObstacle(cause)) return 'other' in cause ? [cause.card, cause.other] : [cause.card];
  if (cause.anchor !== undefined) return [cause.anchor];
  if (cause.kind === 'trapped') return [cause.card, cause.under];
  const ofSuits = FANS.flatMap((fan) => position.piles[fan]).filter((card) =>
    suitsIn(cause).includes(suitOf(card)),
  );
  return cause.kind === 'blocked' ? ofSuits : ofSuits.filter(isEndCard);
}

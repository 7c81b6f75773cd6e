import { checksOf } from '../../coach/checks';
import { SUITS } from '../../engine/cards';
import { finishOf } from '../../engine/finish';
import { isFoundation, mapPiles, type Pile } from '../../engine/piles';
import { isWon, neededBy, type Position } from '../../engine/position';
import { refusalToLift } from '../../engine/rules';
import { meetingPoint, routesOf } from '../../engine/slide';
import type { Board, PileView } from '../../protocol/snapshot';

const pileView = (position: Position, pile: Pile): PileView => ({
  cards: position.piles[pile],
  liftable: !refusalToLift(position, pile),
  targets: routesOf(position, pile).map(({ to, step }) => ({ to, afterSlide: step.length > 1 })),
  needs: isFoundation(pile) ? neededBy(position, pile) : undefined,
});

/** All that the page needs to know about a position, so that it holds no rules. */
export const boardOf = (position: Position): Board => ({
  piles: mapPiles((pile) => pileView(position, pile)),
  meetings: Object.fromEntries(SUITS.map((suit) => [suit, meetingPoint(position, suit)])),
  rotations: position.rotations,
  won: isWon(position),
  canFinish: finishOf(position) !== undefined,
  checks: checksOf(position),
});

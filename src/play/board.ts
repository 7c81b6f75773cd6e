import { checksOf } from '../coach/checks';
import { anchorsOf } from '../engine/anchors';
import { SUITS, areTwins, type Card } from '../engine/cards';
import { finishOf } from '../engine/finish';
import { runLength } from '../engine/gestures';
import { FANS, FOUNDATIONS, isFoundation, mapPiles, type Pile } from '../engine/piles';
import { isWon, neededBy, type Position } from '../engine/position';
import { refusalToLift } from '../engine/rules';
import { meetingPoint, routesOf } from '../engine/slide';
import type { BoardView, PileView } from '../protocol/snapshot';

const pileView = (position: Position, pile: Pile): PileView => ({
  cards: position.piles[pile],
  liftable: !isWon(position) && !refusalToLift(position, pile),
  run: runLength(position, pile),
  targets: routesOf(position, pile).map((route) => ({
    to: route.to,
    afterSlide: route.step.length > 1,
  })),
  needs: isFoundation(pile) ? neededBy(position, pile) : undefined,
});

function neededCards(position: Position): Card[] {
  const wanted = FOUNDATIONS.flatMap((pile) => neededBy(position, pile) ?? []);
  return FANS.flatMap((fan) => position.piles[fan]).filter((card) =>
    wanted.some((each) => areTwins(each, card)),
  );
}

const boards = new WeakMap<Position, BoardView>();

/** All that the page needs to know about a position, so that it holds no rules. Worked out once for each. */
export function boardOf(position: Position): BoardView {
  const board = boards.get(position) ?? {
    piles: mapPiles((pile) => pileView(position, pile)),
    meetings: Object.fromEntries(SUITS.map((suit) => [suit, meetingPoint(position, suit)])),
    rotations: position.rotations,
    won: isWon(position),
    canFinish: finishOf(position) !== undefined,
    checks: checksOf(position),
    needed: neededCards(position),
    anchors: anchorsOf(position),
  };
  boards.set(position, board);
  return board;
}

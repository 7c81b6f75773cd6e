import { ACE, KING, rankOf, suitOf, type Rank, type Suit } from './cards';
import { ROTATE, endsOf, makeMove, type Move, type Step } from './moves';
import {
  FANS,
  buildsUp,
  downOf,
  foundationsOf,
  isFan,
  isFoundation,
  upOf,
  type Fan,
  type Foundation,
  type Pile,
} from './piles';
import { topOf, topRankOf, type Position } from './position';
import { destinationsOf, homesFor } from './rules';

/** Where a suit's foundations meet, as the rank on the up one: 6 for 6|7. */
export function meetingPoint(position: Position, suit: Suit): Rank | undefined {
  const up = topRankOf(position, upOf(suit));
  return up + 1 === topRankOf(position, downOf(suit)) ? up : undefined;
}

/** The transfers that bring the meeting point to `point`, if the foundations meet and it is A|2 to Q|K. */
export function slideTo(position: Position, suit: Suit, point: Rank): Step | undefined {
  const now = meetingPoint(position, suit);
  if (now === undefined || point < ACE || point >= KING) return undefined;
  const transfer = point < now ? makeMove(upOf(suit), downOf(suit)) : makeMove(downOf(suit), upOf(suit));
  return new Array<Move>(Math.abs(point - now)).fill(transfer);
}

export function isTransfer(move: Move): boolean {
  if (move === ROTATE) return false;
  const { from, to } = endsOf(move);
  return isFoundation(from) && isFoundation(to);
}

/** A way for a card to reach a pile: one move, or a slide and then the move. */
export interface Route<To extends Pile = Pile> {
  readonly to: To;
  readonly step: Step;
}

const atOnce = <To extends Pile>(from: Pile, to: To): Route<To> => ({ to, step: [makeMove(from, to)] });

function afterSlides(position: Position, from: Fan): Route<Foundation>[] {
  const card = topOf(position, from);
  if (card === undefined || meetingPoint(position, suitOf(card)) === undefined) return [];
  const routes = foundationsOf(suitOf(card)).flatMap((to) => {
    const slide = slideTo(position, suitOf(card), rankOf(card) - (buildsUp(to) ? 1 : 0));
    return slide?.length ? [{ to, step: [...slide, makeMove(from, to)] }] : [];
  });
  return routes.sort((a, b) => a.step.length - b.step.length);
}

/** Every pile that this pile's top card can reach, by the shortest routes first. */
export function routesOf(position: Position, from: Pile): Route[] {
  const direct = destinationsOf(position, from).map((to) => atOnce(from, to));
  return isFan(from) ? [...direct, ...afterSlides(position, from)] : direct;
}

/** Those routes of a fan's top card that end on a foundation. */
export function routesHome(position: Position, from: Fan): Route<Foundation>[] {
  const card = topOf(position, from);
  if (card === undefined) return [];
  return [...homesFor(position, card).map((to) => atOnce(from, to)), ...afterSlides(position, from)];
}

/** The plays from a fan to a foundation that a rotation would cover. A fan of one card does not turn. */
export const playsBuried = (position: Position): Route[] =>
  FANS.filter((fan) => position.piles[fan].length > 1).flatMap((fan) => routesHome(position, fan));

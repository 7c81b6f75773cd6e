import { suitsAdrift } from './anchors';
import { SUITS, KING, areNeighbours, areTwins, suitOf } from './cards';
import { ROTATE, endsOf, makeMove, type CardMove, type Move, type Step } from './moves';
import { FANS, PILES, isFan, isFoundation, type Foundation, type Pile } from './piles';
import { neededBy, topOf, type Position } from './position';
import { homesFor, play, playAll, refusalOf, refusalToLift } from './rules';
import { isTransfer, meetingPoint, routesHome, routesOf, slideTo, type Route } from './slide';

// What a player can do in one gesture. Each is a step of single legal moves, so the rules know nothing of them.

/** How many cards on top of a fan are each the neighbour of the next. Of any other pile, only the top card. */
export function runLength(position: Position, pile: Pile): number {
  const cards = position.piles[pile];
  let length = Math.min(1, cards.length);
  while (isFan(pile) && length < cards.length && areNeighbours(cards.at(-length)!, cards.at(-length - 1)!))
    length++;
  return length;
}

/** The steps that take one card of the run along the route, then two, and so on while the pile takes them. */
export function runsAlong(position: Position, from: Pile, { to, step }: Route): Step[] {
  const move = makeMove(from, to);
  const steps = [step];
  const length = runLength(position, from);
  for (let after = playAll(position, step); steps.length < length && !refusalOf(after, move);) {
    steps.push([...steps.at(-1)!, move]);
    after = play(after, move);
  }
  return steps;
}

/**
 * All that a foundation can take at once from the fans. It stops where the player has a choice, between twins or
 * between both foundations, and before a suit's last anchor.
 */
export function chainTo(position: Position, to: Foundation): CardMove[] {
  const needed = neededBy(position, to);
  if (needed === undefined || homesFor(position, needed).length > 1) return [];
  const [from, twin] = FANS.filter((fan) => areTwins(topOf(position, fan) ?? -1, needed));
  if (!from || twin) return [];
  const move = makeMove(from, to);
  const after = play(position, move);
  const isAdrift = (at: Position): boolean => suitsAdrift(at).includes(suitOf(needed));
  return isAdrift(after) && !isAdrift(position) ? [] : [move, ...chainTo(after, to)];
}

/** The route, and the chain that follows it if it goes from a fan to a foundation. */
export const chainAlong = (position: Position, { to, step }: Route): Step =>
  isFoundation(to) && !isTransfer(step.at(-1)!) ? [...step, ...chainTo(playAll(position, step), to)] : step;

const slidesOf = (position: Position): Step[] =>
  SUITS.filter((suit) => meetingPoint(position, suit)).flatMap((suit) =>
    Array.from({ length: KING }, (_, point) => slideTo(position, suit, point) ?? []),
  );

/** Every gesture that begins with this legal move, the longest first. */
function gesturesFrom(position: Position, move: Move): Step[] {
  if (move === ROTATE) return [[move]];
  const begins = (step: Step): boolean => step[0] === move;
  const plays = (isTransfer(move) ? FANS : [endsOf(move).from]).flatMap((from) =>
    routesOf(position, from)
      .filter(({ step }) => begins(step))
      .flatMap((route) => gesturesAlong(position, from, route)),
  );
  const slides = isTransfer(move) ? slidesOf(position).filter(begins) : [];
  return [...plays, ...slides].sort((a, b) => b.length - a.length);
}

/** As much of a legal line's beginning as one gesture plays. */
export const firstStep = (position: Position, line: readonly Move[]): Step =>
  gesturesFrom(position, line[0]!).find((step) => step.every((move, at) => move === line[at]))!;

/** As much of a legal line's beginning as one gesture begins with, even if that gesture would go on. */
export function firstBeginning(position: Position, line: readonly Move[]): Step {
  const shared = (step: Step): number =>
    [...step, undefined].findIndex((move, at) => !move || move !== line[at]);
  return line.slice(0, Math.max(...gesturesFrom(position, line[0]!).map(shared)));
}

/** A legal line, in its own order, cut into gestures. */
export function stepsOf(position: Position, line: readonly Move[], first = firstStep): Step[] {
  const steps: Step[] = [];
  for (let at = 0; at < line.length;) {
    const step = first(position, line.slice(at));
    steps.push(step);
    position = playAll(position, step);
    at += step.length;
  }
  return steps;
}

const gesturesAlong = (position: Position, from: Pile, route: Route): Step[] => {
  const runs = runsAlong(position, from, route);
  const chain = chainAlong(position, route);
  return chain.length > route.step.length ? [...runs, chain] : runs;
};

/** Every gesture from a fan to a foundation. */
export const playGestures = (position: Position): Step[] =>
  FANS.flatMap((from) => routesHome(position, from).flatMap((route) => gesturesAlong(position, from, route)));

/** Every other gesture but the rotation: a run or a part of one onto a fan, a card taken back, and a slide. */
export function otherGestures(position: Position): Step[] {
  const tops = FANS.map((fan) => topOf(position, fan));
  const steps = slidesOf(position).filter((step) => step.length > 0);
  for (const from of PILES) {
    if (refusalToLift(position, from)) continue;
    const card = topOf(position, from)!;
    for (const [index, onto] of tops.entries()) {
      if (onto === undefined || !areNeighbours(card, onto)) continue;
      for (let count = runLength(position, from); count > 0; count--)
        steps.push(new Array<Move>(count).fill(makeMove(from, FANS[index]!)));
    }
  }
  return steps;
}

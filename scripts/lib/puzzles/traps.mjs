// The natural moves of a position, and those that lose.
import { suitsAdrift } from '../../../src/engine/anchors.ts';
import { SUITS, suitOf } from '../../../src/engine/cards.ts';
import { runLength } from '../../../src/engine/gestures.ts';
import { ROTATE } from '../../../src/engine/moves.ts';
import { FANS, isFoundation } from '../../../src/engine/piles.ts';
import { topOf } from '../../../src/engine/position.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { routesOf } from '../../../src/engine/slide.ts';
import { Meter, WORK_PER_MS, resultOf } from '../../../src/solver/search.ts';
import { solving, widening } from '../../../src/solver/solve.ts';
import { isLostWithout } from './without.mjs';

/** A start must be won, and a trap proved lost, within this much: a player does not notice the wait. */
const QUICK_WORK = 10 * WORK_PER_MS;

export const solveQuickly = (position) => resultOf(solving(position, QUICK_WORK));

/** Cheaper than a proof either way, for sifting games. */
export const winsAtGlance = (position) =>
  Array.isArray(resultOf(new Meter().run(widening(position, 0), WORK_PER_MS)));

/** Any play to a foundation. With none open, the rotation, and moving a run that uncovers one. */
function naturalMoves(start) {
  const routes = FANS.flatMap((from) =>
    routesOf(start, from).map((route) => ({ ...route, from, card: topOf(start, from) })),
  );
  const goesHome = ({ to }) => isFoundation(to);
  const plays = routes.filter((route) => route === routes.find((r) => r.from === route.from && goesHome(r)));
  if (plays.length > 0) return plays;
  const runs = routes
    .map((route) => ({ ...route, step: Array(runLength(start, route.from)).fill(route.step[0]) }))
    .filter(({ from, to, step }) =>
      [from, to].some((fan) => routesOf(playAll(start, step), fan).some(goesHome)),
    );
  return runs.length === 0 && start.rotations > 0 ? [{ step: [ROTATE] }] : runs;
}

/** The move with the position after it, if one suit shows that it loses. The game can then name a cause. */
function asTrap(start, move) {
  const after = playAll(start, move.step);
  const suits = move.card === undefined ? SUITS : [suitOf(move.card)];
  const loses =
    suitsAdrift(after).length > 0 || suits.some((suit) => isLostWithout(after, suit, () => false));
  return loses ? [{ ...move, after }] : [];
}

export const trapsOf = (start) => naturalMoves(start).flatMap((move) => asTrap(start, move));

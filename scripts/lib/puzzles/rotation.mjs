// Puzzles of the kind `rotation`: the last rotation loses now, and wins after a few gestures.
import { otherGestures, playGestures, stepsOf } from '../../../src/engine/gestures.ts';
import { gathered } from '../../../src/engine/gather.ts';
import { ROTATE } from '../../../src/engine/moves.ts';
import { cardsLeft, keyOf } from '../../../src/engine/position.ts';
import { play, playAll, replay } from '../../../src/engine/rules.ts';
import { findingObstacle } from '../../../src/solver/jobs/obstacle.ts';
import { Meter, WORK_PER_MS, resultOf } from '../../../src/solver/search.ts';
import { isWinnable, positionsAlong, positionsOfGame, solveSoon } from './games.mjs';
import { ratingOf, resistanceOf, sizeWithin } from './rating.mjs';

const MIN_CARDS = 25;
const MAX_PREPARATION = 6;
const GLANCE_MS = 8;
const MIN_RESISTANCE = 0.7;
const LENGTH_SHARES = { 2: 0.24, 3: 0.35, 4: 0.3, 5: 0.2, 6: 0.1, 7: 0.04 };

const rotationWins = (position) => isWinnable(play(position, ROTATE), GLANCE_MS);

/** Only a loss with a cause that a player can see makes a fair puzzle. */
const causeOfRotating = (position) =>
  resultOf(new Meter().run(findingObstacle(play(position, ROTATE)), GLANCE_MS * WORK_PER_MS));

/** Taking card after card back to one fan is a chore, and hides no idea. */
const isMonotonous = (steps) =>
  steps.some((step, at) => [steps[at + 1], steps[at + 2]].every((next) => `${next}` === `${step}`));

/** The same preparation without the gestures that it can do without. */
function shortened(start, steps) {
  for (let at = steps.length - 1; at >= 0 && steps.length > 1; at--) {
    const fewer = steps.filter((_, index) => index !== at);
    const { position, refused } = replay(start, fewer.flat());
    if (!refused && rotationWins(position)) steps = fewer;
  }
  return stepsOf(start, steps.flat());
}

/** The solver's way from the simulated player's last rotation, up to where that rotation first wins. */
function preparationIn(game, random) {
  const before = positionsOfGame(game, random).findLast(({ rotations }) => rotations === 1);
  if (!before || cardsLeft(before) < MIN_CARDS || !causeOfRotating(before)) return undefined;
  const { line } = solveSoon(before, 15);
  if (!line?.includes(ROTATE)) return undefined;
  const steps = stepsOf(before, gathered(line.slice(0, line.indexOf(ROTATE))).flat());
  const positions = positionsAlong(before, steps);
  const end = positions.findIndex((position) => !causeOfRotating(position) && rotationWins(position));
  return end > 0 ? { positions, steps: steps.slice(0, end) } : undefined;
}

export function rotationPuzzleIn(game, random, hasRoom) {
  const { positions, steps: all = [] } = preparationIn(game, random) ?? {};
  for (let from = Math.max(0, all.length - MAX_PREPARATION); from < all.length; from++) {
    const start = positions[from];
    // With a card to play first, the task would hide behind the obvious.
    const cause = cardsLeft(start) >= MIN_CARDS && playGestures(start).length === 0 && causeOfRotating(start);
    if (!cause || solveSoon(play(start, ROTATE)).verdict !== 'lost') continue;
    const verdicts = new Map();
    const wins = (position) =>
      verdicts.get(keyOf(position)) ??
      verdicts.set(keyOf(position), rotationWins(position)).get(keyOf(position));
    const single = otherGestures(start).filter((step) => wins(playAll(start, step)));
    const preparation = single.length > 0 ? [single[0]] : shortened(start, all.slice(from));
    const steps = [...preparation, [ROTATE]];
    if (
      single.length > 2 ||
      isMonotonous(steps) ||
      !hasRoom((other) => other.steps.length === steps.length, LENGTH_SHARES[steps.length])
    )
      continue;
    const resistance = resistanceOf(start, ({ line }) =>
      wins(playAll(start, line.includes(ROTATE) ? line.slice(0, line.indexOf(ROTATE)) : [])),
    );
    if (resistance < MIN_RESISTANCE || !isWinnable(playAll(start, steps.flat()))) continue;
    const theme = cause.kind === 'noAnchor' ? 'anchor' : 'rotation';
    return {
      start,
      steps,
      theme,
      rating: ratingOf(sizeWithin(start, Math.min(preparation.length + 1, 5)), resistance),
    };
  }
  return undefined;
}

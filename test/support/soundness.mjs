import { keyOf } from '../../src/engine/position.ts';
import { wins } from '../../src/engine/rules.ts';
import { makePosition } from '../../src/notation/write.ts';
import { toMoves } from '../../src/solver/board/to-moves.ts';
import { provingByOutline } from '../../src/solver/outline/outline-search.ts';
import { proving } from '../../src/solver/prover/prover.ts';
import { Meter, resultOf } from '../../src/solver/search.ts';
import { mutatedCases, tightPositions } from './tight-positions.mjs';

export const GENERATORS = { tight: tightPositions, mutated: mutatedCases };

/** A rule that is wrong cuts a search short, so a false proof comes early. */
const MAX_WORK = 30_000;

const outcomeOf = (position) => resultOf(new Meter().run(proving(position, 0), MAX_WORK)) ?? 'unknown';

/** A suit whose sets may weigh little is soon taken to be able to do anything, and with 0 it always is. */
const SMALL = [10, 10, 10, 10];
const WITH_FREE_SUIT = SMALL.map((_, free) => SMALL.map((_, suit) => (suit === free ? 0 : 300)));

export const outlineVerdict = (position, maxWork, weights) =>
  resultOf(new Meter().run(provingByOutline(position, weights), maxWork)) ?? 'unknown';

/** Whether the outline search calls a position lost: as the game runs it, with small sets, or with one suit free. */
export const isRuledOutByOutline = (position, free) =>
  [undefined, SMALL, WITH_FREE_SUIT[free % 4]].some(
    (weights) => outlineVerdict(position, MAX_WORK, weights) === 'impossible',
  );

/**
 * Runs each proof alone, since the beam could hide its faults, on the different positions that a seed gives. The plain
 * search has won each. `needsAll` says that the position is also proved lost with one rotation fewer.
 */
export function trialsOf(generator, seed) {
  const bred = new Map([...generator(seed)].map((each) => [keyOf(each.position), each]));
  return [...bred.values()].map(({ position, isLostWithFewer }, index) => {
    const { rotations } = position;
    const outcome = outcomeOf(position);
    const isRight = Array.isArray(outcome)
      ? wins(position, toMoves(position, outcome))
      : outcome === 'unknown';
    return {
      rotations,
      isSettled: outcome !== 'unknown',
      needsAll: isLostWithFewer || outcomeOf({ ...position, rotations: rotations - 1 }) === 'impossible',
      fault: isRight && !isRuledOutByOutline(position, index) ? undefined : makePosition(position),
    };
  });
}

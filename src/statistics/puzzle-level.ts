import { LEVELS } from '../puzzles/puzzle';
import type { PuzzleAttempt } from './attempts';

const POINTS_PER_LEVEL = 3;
/** A miss costs two points and a clean solve gains one, so the level settles where two in three are clean. */
const MISS = 2;

/** Solved with no help and no losing move. */
export const isClean = ({ solvedOn, helped, slips }: PuzzleAttempt): boolean =>
  solvedOn !== undefined && !helped && slips === 0;

/** The player's level, from the first attempt at each listed puzzle. The attempts come oldest first. */
export function levelOf(attempts: readonly PuzzleAttempt[]): number {
  const met = new Set<number>();
  let points = 0;
  for (const attempt of attempts) {
    if (typeof attempt.puzzle !== 'number' || met.has(attempt.puzzle)) continue;
    met.add(attempt.puzzle);
    points = isClean(attempt)
      ? Math.min(points + 1, LEVELS * POINTS_PER_LEVEL - 1)
      : Math.max(points - MISS, 0);
  }
  return 1 + Math.floor(points / POINTS_PER_LEVEL);
}

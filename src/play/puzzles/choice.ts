import { listPuzzles } from '../../puzzles/catalog';
import type { PuzzleInfo } from '../../puzzles/puzzle';
import type { Mistake, PuzzleAttempt, PuzzleId } from '../../statistics/attempts';
import { levelOf } from '../../statistics/puzzle-level';

/** The oldest mistake of an earlier day that is not yet solved unaided, and has not been tried today. */
export const dueMistake = (
  mistakes: readonly Mistake[],
  attempts: readonly PuzzleAttempt[],
  today: number,
  besides?: PuzzleId,
): Mistake | undefined =>
  mistakes.find(
    ({ id, day }) =>
      day < today &&
      id !== besides &&
      !attempts.some(
        (tried) =>
          tried.puzzle === id && (tried.day >= today || (tried.solvedOn !== undefined && !tried.helped)),
      ),
  );

/** An unsolved puzzle as near to the player's level as there is, of the theme that they have met least. */
export function choosePuzzle(attempts: readonly PuzzleAttempt[], theme?: string, last?: PuzzleId): number {
  const level = levelOf(attempts);
  const tried = new Set(attempts.map(({ puzzle }) => puzzle));
  const solved = new Set(
    attempts.filter(({ solvedOn }) => solvedOn !== undefined).map(({ puzzle }) => puzzle),
  );
  const all = listPuzzles().filter((info) => theme === undefined || info.theme === theme);
  const met = all.filter(({ number }) => tried.has(number) || number === last).map((info) => info.theme);
  const preferences: ((info: PuzzleInfo) => number | boolean)[] = [
    ({ number }) => number === last,
    ({ number }) => solved.has(number),
    (info) => Math.abs(info.level - level),
    ({ number }) => tried.has(number),
    (info) => met.filter((other) => other === info.theme).length,
  ];
  const best = preferences.reduce((left, cost) => {
    const least = Math.min(...left.map((info) => Number(cost(info))));
    return left.filter((info) => Number(cost(info)) === least);
  }, all);
  return best[Math.floor(Math.random() * best.length)]!.number;
}

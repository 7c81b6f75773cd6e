import type { Catalog } from '../../puzzles/catalog';
import type { PuzzleInfo } from '../../puzzles/puzzle';
import type { Mistake, PuzzleAttempt, PuzzleId, Seen } from '../../statistics/attempts';

/** A player solves about 70% of the puzzles that are rated this far below them. */
const BELOW_RATING = 150;
/** One of this many is drawn, so that two players with one rating do not get the same puzzles. */
const CHOICES = 8;
/** Another kind is not worth a puzzle that is further than this from the rating wanted. */
const MAX_DETOUR = 200;

/** The oldest mistake of an earlier day that is not yet solved unaided, and has not been met today. */
export const dueMistake = (
  mistakes: readonly Mistake[],
  attempts: readonly PuzzleAttempt[],
  seen: Seen,
  today: number,
): Mistake | undefined =>
  mistakes.find(
    ({ id, day }) =>
      Math.max(day, seen.get(id)?.day ?? 0) < today &&
      !attempts.some(({ puzzle, solvedOn, helped }) => puzzle === id && solvedOn && !helped),
  );

/** An unseen puzzle near the rating or, once all have been seen, the one that was seen longest ago. */
export function nearestUnseen(puzzles: readonly PuzzleInfo[], seen: Seen, rating: number): PuzzleInfo {
  const unseen = puzzles.filter(({ number }) => !seen.has(number));
  if (unseen.length === 0)
    return puzzles.reduce((a, b) => (seen.get(b.number)!.at < seen.get(a.number)!.at ? b : a));
  const gap = (info: PuzzleInfo): number => Math.abs(info.rating - rating);
  const reach = unseen.map(gap).sort((a, b) => a - b)[Math.min(CHOICES, unseen.length) - 1]!;
  const near = unseen.filter((info) => gap(info) <= reach);
  return near[Math.floor(Math.random() * near.length)]!;
}

interface Player {
  readonly rating: number;
  readonly seen: Seen;
  readonly last?: PuzzleId;
  /** The theme that they have chosen to practise. */
  readonly theme?: string;
}

/** An unseen puzzle that suits the player, of another kind and theme than their last where there is one. */
export function choosePuzzle(catalog: Catalog, { rating, seen, last, theme }: Player): number {
  const wanted = rating - BELOW_RATING;
  const before = catalog.infoOf(last);
  const all = catalog.all.filter((info) => theme === undefined || info.theme === theme);
  const fresh = all.filter((info) => !seen.has(info.number) && Math.abs(info.rating - wanted) <= MAX_DETOUR);
  const otherTheme = fresh.filter((info) => theme !== undefined || info.theme !== before?.theme);
  const otherKind = otherTheme.filter(({ kind }) => kind !== before?.kind);
  return nearestUnseen(
    [otherKind, otherTheme, all].find(({ length }) => length > 0)!,
    seen,
    wanted,
  ).number;
}

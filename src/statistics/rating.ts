import rate from 'glicko2-lite';
import type { Catalog } from '../puzzles/catalog';
import { isClean, type PuzzleAttempt } from './attempts';

const NEWCOMER = { rating: 1200, rd: 250, vol: 0.06 };
/** The puzzles' ratings rest on simulated players, so they are not taken as exact. */
const PUZZLE_DEVIATION = 100;

/** The player's rating after one attempt. */
export interface Rated {
  readonly attempt: PuzzleAttempt;
  readonly rating: number;
  readonly change: number;
}

/** Glicko-2, with a game for the first attempt at each listed puzzle. A clean solve wins it. Oldest first. */
export function ratingsOf(attempts: readonly PuzzleAttempt[], catalog: Catalog): Rated[] {
  const met = new Set<unknown>();
  let player = NEWCOMER;
  return attempts.flatMap((attempt) => {
    const info = catalog.infoOf(attempt.puzzle);
    if (!info || met.size === met.add(info).size) return [];
    const before = Math.round(player.rating);
    player = rate(player.rating, player.rd, player.vol, [
      [info.rating, PUZZLE_DEVIATION, Number(isClean(attempt))],
    ]);
    const rating = Math.round(player.rating);
    return { attempt, rating, change: rating - before };
  });
}

export const latestRating = (ratings: readonly Rated[]): number => ratings.at(-1)?.rating ?? NEWCOMER.rating;

import { addDays, type Day } from '../engine/days';
import type { Catalog } from '../puzzles/catalog';
import { dailyPuzzleOf } from '../puzzles/daily';
import { THEMES, type PuzzleInfo, type Theme } from '../puzzles/puzzle';
import { isClean, type PuzzleAttempt, type PuzzleId } from './attempts';
import { latestRating, ratingsOf } from './rating';

/** Of puzzles, each counted once. */
interface ThemeTally {
  /** `mistakes` are the player's own, which have no theme. */
  readonly theme: Theme | 'mistakes';
  readonly tried: number;
  readonly solved: number;
  /** Solved at the first attempt, with no help and no slip. */
  readonly clean: number;
}

/** A puzzle's last attempt. It is `helped` if it was solved, but not cleanly. */
interface RecentPuzzle extends PuzzleInfo {
  readonly outcome: 'won' | 'helped' | 'unfinished';
}

export interface PuzzleProgress {
  readonly rating: number;
  /** The rating after evenly spaced attempts, up to the latest. */
  readonly ratings: readonly number[];
  /** Latest first. */
  readonly recent: readonly RecentPuzzle[];
  /** Those that were tried. */
  readonly themes: readonly ThemeTally[];
  /** The weakest theme or, while none has given trouble, the one tried least. */
  readonly practice: { readonly theme: Theme; readonly isWeak: boolean };
}

/** The calendar's marks go back about four years. */
const MARKED_DAYS = 1500;

/** The dates up to today whose daily puzzle is solved, however it was opened. */
export function solvedDailies(attempts: readonly PuzzleAttempt[], today: Day): Day[] {
  const solved = new Set(attempts.filter(({ solvedOn }) => solvedOn).map(({ puzzle }) => puzzle));
  const days = Array.from({ length: solved.size > 0 ? MARKED_DAYS : 0 }, (_, ago) => addDays(today, -ago));
  return days.filter((day) => solved.has(dailyPuzzleOf(day)));
}

/** With one success and one failure added, so that a single miss weighs less than many. */
const strengthOf = ({ clean, tried }: ThemeTally): number => (clean + 1) / (tried + 2);

const CHARTED = 30;
const RECENT = 5;

function recentOf(attempts: readonly PuzzleAttempt[], catalog: Catalog): RecentPuzzle[] {
  const recent = new Map<number, RecentPuzzle>();
  for (let at = attempts.length - 1; at >= 0 && recent.size < RECENT; at--) {
    const attempt = attempts[at]!;
    const info = catalog.infoOf(attempt.puzzle);
    const outcome = isClean(attempt) ? 'won' : attempt.solvedOn ? 'helped' : 'unfinished';
    if (info && !recent.has(info.number)) recent.set(info.number, { ...info, outcome });
  }
  return [...recent.values()];
}

/** `attempts` are oldest first. */
export function puzzleProgressOf(attempts: readonly PuzzleAttempt[], catalog: Catalog): PuzzleProgress {
  const firsts = new Map<PuzzleId, PuzzleAttempt>();
  for (const attempt of attempts) if (!firsts.has(attempt.puzzle)) firsts.set(attempt.puzzle, attempt);
  const solving = attempts.filter(({ solvedOn }) => solvedOn !== undefined);
  const solved = new Set(solving.map(({ puzzle }) => puzzle));

  function tallyOf<T extends ThemeTally['theme']>(theme: T): ThemeTally & { theme: T } {
    const tried = [...firsts.values()].filter(
      ({ puzzle }) => (catalog.infoOf(puzzle)?.theme ?? 'mistakes') === theme,
    );
    return {
      theme,
      tried: tried.length,
      solved: tried.filter(({ puzzle }) => solved.has(puzzle)).length,
      clean: tried.filter(isClean).length,
    };
  }

  const tallies = THEMES.map(tallyOf);
  const missed = tallies.filter(({ clean, tried }) => clean < tried);
  const weakest = (missed.length > 0 ? missed : tallies).reduce((a, b) =>
    strengthOf(b) < strengthOf(a) ? b : a,
  );
  const ratings = ratingsOf(attempts, catalog);
  const spacing = Math.ceil(ratings.length / CHARTED);
  return {
    rating: latestRating(ratings),
    ratings: ratings.filter((_, at) => (ratings.length - 1 - at) % spacing === 0).map(({ rating }) => rating),
    recent: recentOf(attempts, catalog),
    themes: [...tallies, tallyOf('mistakes')].filter(({ tried }) => tried > 0),
    practice: { theme: weakest.theme, isWeak: missed.length > 0 },
  };
}

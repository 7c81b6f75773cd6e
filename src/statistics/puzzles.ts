import { addDays, type Day } from '../engine/days';
import { dailyPuzzleOf } from '../puzzles/catalog';
import { THEMES, type PuzzleInfo, type Theme } from '../puzzles/puzzle';
import type { PuzzleAttempt, PuzzleId } from './attempts';
import { isClean } from './puzzle-level';

/** Of puzzles, each counted once. */
interface ThemeTally {
  /** `mistakes` are the player's own, which have no theme. */
  readonly theme: Theme | 'mistakes';
  readonly tried: number;
  readonly solved: number;
  /** Solved at the first attempt, with no help and no slip. */
  readonly clean: number;
}

export interface PuzzleProgress {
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

/** `attempts` are oldest first. */
export function puzzleProgressOf(
  attempts: readonly PuzzleAttempt[],
  list: readonly PuzzleInfo[],
): PuzzleProgress {
  const themes = new Map(list.map(({ number, theme }) => [number, theme]));
  const firsts = new Map<PuzzleId, PuzzleAttempt>();
  for (const attempt of attempts) if (!firsts.has(attempt.puzzle)) firsts.set(attempt.puzzle, attempt);
  const solving = attempts.filter(({ solvedOn }) => solvedOn !== undefined);
  const solved = new Set(solving.map(({ puzzle }) => puzzle));

  function tallyOf<T extends ThemeTally['theme']>(theme: T): ThemeTally & { theme: T } {
    const tried = [...firsts.values()].filter(
      ({ puzzle }) => (typeof puzzle === 'number' ? themes.get(puzzle) : 'mistakes') === theme,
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
  return {
    themes: [...tallies, tallyOf('mistakes')].filter(({ tried }) => tried > 0),
    practice: { theme: weakest.theme, isWeak: missed.length > 0 },
  };
}

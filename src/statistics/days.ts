import { ordinalOf } from '../engine/days';
import type { Entry } from '../store/result';
import type { PuzzleAttempt } from './attempts';

export interface DayStreak {
  /** Days in a row up to today or, while today has not been played, up to the last working day. */
  readonly current: number;
  readonly longest: number;
  readonly hasToday: boolean;
}

/** The dates with a move in a game or a solved puzzle. `dayAt` dates the results that hold only a time. */
export function daysPlayed(
  entries: readonly Entry[],
  attempts: readonly PuzzleAttempt[],
  dayAt: (at: number) => number,
): number[] {
  const played: number[] = [];
  for (const { turn, origin, kind, at, days, win } of entries) {
    if (turn > 0 && origin) played.push(...(days ?? [dayAt(at)]), ...(win ? [win.day ?? dayAt(win.at)] : []));
    if (kind === 'streak' && win?.day) played.push(win.day);
  }
  return played.concat(attempts.flatMap(({ solvedOn }) => solvedOn ?? []));
}

/** Day 0 was a Thursday. */
const isWeekend = (ordinal: number): boolean => [2, 3].includes(ordinal % 7);

/** Whether no working day lies between the two. This is a game played at work, so a weekend breaks nothing. */
function follows(earlier: number, later: number): boolean {
  do later--;
  while (later > earlier && isWeekend(later));
  return later <= earlier;
}

/** Dates are YYYYMMDD. One after today, from a clock that was ahead, waits until it comes. */
export function dayStreakOf(days: readonly number[], today: number): DayStreak {
  const played = [...new Set(days)].filter((day) => day <= today).sort((a, b) => a - b);
  let [run, longest, last] = [0, 0, -Infinity];
  for (const day of played.map(ordinalOf)) {
    run = follows(last, day) ? run + 1 : 1;
    [longest, last] = [Math.max(longest, run), day];
  }
  return { current: follows(last, ordinalOf(today)) ? run : 0, longest, hasToday: played.at(-1) === today };
}

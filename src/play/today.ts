import type { Today } from '../protocol/snapshot';
import { dailyPuzzleOf } from '../puzzles/daily';
import { attemptsIn } from '../statistics/attempts';
import { dayStreakOf, daysPlayed } from '../statistics/days';
import { dayAt, todayOf } from './player-date';
import type { State } from './state';

let cached: { readonly key: readonly unknown[]; readonly today: Today } | undefined;

/** How today stands. It goes through all results, so it is worked out again only when they or the date change. */
export function todayIn({ results, clock }: State): Today {
  const day = todayOf(clock);
  const key = [results, day];
  if (cached?.key.every((part, at) => part === key[at])) return cached.today;
  const attempts = attemptsIn(results);
  const days = daysPlayed(results, attempts, (at) => dayAt(clock, at));
  const today = {
    streak: dayStreakOf(days, day).current,
    dailyPuzzle: attempts.some(({ puzzle, solvedOn }) => solvedOn && puzzle === dailyPuzzleOf(day)),
    dailyDeal: results.some(({ deal, origin, win }) => deal === day && origin === 'daily' && win),
  };
  cached = { key, today };
  return today;
}

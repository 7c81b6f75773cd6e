import { STANDARD_ROTATIONS } from '../engine/position';
import { DIFFICULTIES, type Difficulty } from '../engine/verdict';
import { gameIdOf, isFork, type Origin } from '../store/record';
import { earlierFirst, type Kept, type Result, type Win } from '../store/result';

const CHARTED_WINS = 30;

/** `givenUp` is for deals proved winnable, the only ones that break a streak; other deals are `unfinished`. */
export type Outcome = 'won' | 'helped' | 'playing' | 'givenUp' | 'unfinished';
export type Grade = Difficulty | 'unrated';

/** Only `helped` counts wins with help. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly helped: number;
  readonly bestTimeMs?: number;
  readonly fewestMoves?: number;
}

export interface RecentGame extends Kept {
  readonly deal?: number;
  readonly origin: Origin;
  readonly difficulty?: Difficulty;
  readonly at: number;
  readonly outcome: Outcome;
  /** Play from a window that was behind, kept beside the game itself. */
  readonly isFork: boolean;
}

export interface Statistics extends Tally {
  readonly streak: number;
  readonly longestStreak: number;
  /** Wins at par or better, out of the wins whose par is known. */
  readonly par: { readonly made: number; readonly of: number };
  /** At each index, how many wins used that many rotations. */
  readonly winsByRotations: readonly number[];
  /** The times of the latest wins, oldest first. */
  readonly latestTimesMs: readonly number[];
  readonly byGrade: readonly (Tally & { readonly grade: Grade })[];
  /** By deal number, which is the date. */
  readonly dailies: Readonly<Record<number, Outcome>>;
  /** Games that can be loaded, latest first. */
  readonly recent: readonly RecentGame[];
}

function outcomeOf({ win, rating, origin }: Result, isCurrent: boolean): Outcome {
  if (win) return win.helped ? 'helped' : 'won';
  if (isCurrent) return 'playing';
  return rating.verdict === 'winnable' && origin !== 'imported' ? 'givenUp' : 'unfinished';
}

const isUnaidedWin = (result: Result): result is Result & { win: Win } => result.win?.helped === false;

const least = (values: readonly number[]): number | undefined =>
  values.length === 0 ? undefined : values.reduce((a, b) => Math.min(a, b));

function tallyOf(results: readonly Result[]): Tally {
  const wins = results.filter(isUnaidedWin).map(({ win }) => win);
  return {
    played: results.length,
    won: wins.length,
    helped: results.filter(({ win }) => win?.helped).length,
    bestTimeMs: least(wins.map(({ elapsedMs }) => elapsedMs)),
    fewestMoves: least(wins.map(({ moves }) => moves)),
  };
}

function streaksOf(outcomes: readonly Outcome[]): Pick<Statistics, 'streak' | 'longestStreak'> {
  let [streak, longestStreak] = [0, 0];
  for (const outcome of outcomes) {
    if (outcome === 'givenUp') streak = 0;
    if (outcome === 'won') longestStreak = Math.max(longestStreak, ++streak);
  }
  return { streak, longestStreak };
}

function winsByRotations(wins: readonly Win[]): number[] {
  const most = wins.reduce((most, { rotations }) => Math.max(most, rotations), STANDARD_ROTATIONS);
  return Array.from({ length: most + 1 }, (_, used) => wins.filter((win) => win.rotations === used).length);
}

/** A day that was played more than once shows its best game. */
function dailiesOf(results: readonly Result[], outcome: (result: Result) => Outcome): Statistics['dailies'] {
  const merit = ({ win }: Result): number => (win ? 2 - Number(win.helped) : 0);
  const games = results.filter(({ origin }) => origin === 'daily').sort((a, b) => merit(a) - merit(b));
  return Object.fromEntries(games.map((result) => [result.deal, outcome(result)]));
}

function recentOf(results: readonly Result[], currentId: string | undefined): RecentGame[] {
  const latestFirst = results.filter(({ kept }) => kept).sort((a, b) => earlierFirst(b, a));
  return latestFirst.flatMap((result) =>
    result.kept!.map((kept) => {
      const { deal, origin, rating, at, win } = result;
      const outcome = outcomeOf(result, kept.id === currentId);
      const figures = win &&
        !isFork(kept.id) && { elapsedMs: win.elapsedMs, moves: win.moves, rotations: win.rotations };
      return {
        ...kept,
        ...figures,
        deal,
        origin,
        difficulty: rating.difficulty,
        at,
        outcome,
        isFork: isFork(kept.id),
      };
    }),
  );
}

export function statisticsOf(results: readonly Result[], currentId: string | undefined): Statistics {
  const currentGame = currentId && gameIdOf(currentId);
  const outcome = (result: Result): Outcome => outcomeOf(result, result.id === currentGame);
  // An imported game may start a move from the end.
  const counted = results
    .filter(({ origin }) => origin !== 'imported')
    .sort((a, b) => earlierFirst(a.win ?? a, b.win ?? b));
  const wins = counted.filter(isUnaidedWin);
  const withPar = wins.filter(({ rating }) => rating.par !== undefined);
  return {
    ...tallyOf(counted),
    ...streaksOf(counted.map(outcome)),
    par: {
      made: withPar.filter(({ win, rating }) => win.rotations <= rating.par!).length,
      of: withPar.length,
    },
    winsByRotations: winsByRotations(wins.map(({ win }) => win)),
    latestTimesMs: wins.slice(-CHARTED_WINS).map(({ win }) => win.elapsedMs),
    byGrade: [...DIFFICULTIES, 'unrated' as const].map((grade) => ({
      grade,
      ...tallyOf(counted.filter(({ rating }) => (rating.difficulty ?? 'unrated') === grade)),
    })),
    dailies: dailiesOf(counted, outcome),
    recent: recentOf(results, currentId),
  };
}

import { CARD_COUNT } from '../engine/cards';
import { DIFFICULTIES, type Difficulty } from '../engine/verdict';
import { gameIdOf, isFork, type Origin } from '../store/record';
import { earlierFirst, type Kept, type Result, type Win } from '../store/result';
import {
  byDeal,
  counts,
  dealKeyOf,
  dealResultsOf,
  isDaily,
  outcomeOf,
  shownRating,
  type DealResult,
  type Outcome,
} from './outcome';
import { streaksOf, type Present } from './streaks';
import { trendOf, type Trend } from './trend';

/** It is more than a trend needs. */
const CHARTED = 30;

type Grade = Difficulty | 'unrated';

/** Of deals, each counted once. Only `helped` counts wins with help. */
interface Tally {
  readonly played: number;
  readonly won: number;
  readonly helped: number;
  readonly bestTimeMs?: number;
  readonly fewestMoves?: number;
}

export interface RecentGame extends Kept {
  readonly deal?: number;
  readonly origin?: Origin;
  readonly difficulty?: Difficulty;
  readonly at: number;
  readonly outcome: Outcome;
  /** Play from a window that was behind, kept beside the game itself. */
  readonly isFork: boolean;
  /** It was won at par or better, so a review has nothing to find. */
  readonly isAtPar: boolean;
}

/** How far a daily deal has come. A win is `won` when it was unaided. */
export type DailyMark = DealResult['outcome'] | 'par';

export interface CardsHome {
  /** The most that were home at once. */
  readonly home: number;
  readonly at: number;
}

export interface Statistics extends Tally {
  readonly streak: number;
  readonly longestStreak: number;
  /** Wins at par or better, out of the wins whose par is known. */
  readonly par: { readonly made: number; readonly of: number };
  /** In the latest games, oldest first. */
  readonly latestHome: readonly CardsHome[];
  /** It leaves out the game in progress, which may yet go further. */
  readonly trend?: Trend;
  /** The times of the latest wins, oldest first. */
  readonly latestTimesMs: readonly number[];
  readonly byGrade: readonly (Tally & { readonly grade: Grade })[];
  /** By deal number, which is the date. */
  readonly dailies: Readonly<Record<number, DailyMark>>;
  /** Games that can be loaded, latest first. */
  readonly recent: readonly RecentGame[];
}

const unaidedWinsOf = (deals: readonly DealResult[]): Win[] =>
  deals.filter(({ outcome }) => outcome === 'won').map(({ game }) => game.win!);

const least = (values: readonly number[]): number | undefined =>
  values.length === 0 ? undefined : values.reduce((a, b) => Math.min(a, b));

function tallyOf(deals: readonly DealResult[]): Tally {
  const wins = unaidedWinsOf(deals);
  return {
    played: deals.length,
    won: wins.length,
    helped: deals.filter(({ outcome }) => outcome === 'helped').length,
    bestTimeMs: least(wins.map(({ elapsedMs }) => elapsedMs)),
    fewestMoves: least(wins.map(({ moves }) => moves)),
  };
}

/** Oldest first. An unfinished game is left out if neither its result nor a saved game has the figure. */
const withCardsHome = (results: readonly Result[]): Result[] =>
  results
    .filter((result) => counts(result) && (result.win ?? result.home) !== undefined)
    .sort((a, b) => earlierFirst(a.win ?? a, b.win ?? b));

const cardsHomeOf = ({ win, home, at }: Result): CardsHome =>
  win ? { home: CARD_COUNT, at: win.at } : { home: home!, at };

function recentOf(games: readonly Result[], results: readonly Result[]): RecentGame[] {
  const latestFirst = games.filter(({ kept }) => kept).sort((a, b) => earlierFirst(b, a));
  const keys = new Set(latestFirst.map(dealKeyOf));
  const deals = byDeal(results.filter((result) => keys.has(dealKeyOf(result))));
  return latestFirst.flatMap((result) =>
    result.kept!.map((kept) => {
      const { deal, origin, at, win } = result;
      const outcome = outcomeOf(result, deals.get(dealKeyOf(result)) ?? []);
      const figures = win &&
        !isFork(kept.id) && { elapsedMs: win.elapsedMs, moves: win.moves, rotations: win.rotations };
      return {
        ...kept,
        ...figures,
        deal,
        origin,
        difficulty: shownRating(result).difficulty,
        at,
        outcome,
        isFork: isFork(kept.id),
        isAtPar: !!figures && figures.rotations <= (result.rating.par ?? -1),
      };
    }),
  );
}

/** All saved games, latest first. One that has no result, as after a reset, is shown as it was saved. */
export function keptGamesOf(saved: readonly Result[], results: readonly Result[]): RecentGame[] {
  const counted = new Map(results.filter(({ turn }) => turn > 0).map((result) => [result.id, result]));
  return recentOf(
    saved.map((game) => ({ ...(counted.get(game.id) ?? game), kept: game.kept })),
    results,
  );
}

export function statisticsOf(results: readonly Result[], present: Present = {}): Statistics {
  const deals = dealResultsOf(results);
  const wins = unaidedWinsOf(deals);
  const latest = withCardsHome(results).slice(-CHARTED);
  const past = latest.filter(({ id, win }) => win || id !== gameIdOf(present.currentId ?? ''));
  return {
    ...tallyOf(deals),
    ...streaksOf(deals, present),
    par: {
      made: deals.filter(({ madePar }) => madePar).length,
      of: deals.filter(({ madePar }) => madePar !== undefined).length,
    },
    latestHome: latest.map(cardsHomeOf),
    trend: trendOf(past.map((game) => cardsHomeOf(game).home)),
    latestTimesMs: wins.slice(-CHARTED).map(({ elapsedMs }) => elapsedMs),
    byGrade: [...DIFFICULTIES, 'unrated' as const].map((grade) => ({
      grade,
      ...tallyOf(deals.filter(({ game }) => (shownRating(game).difficulty ?? 'unrated') === grade)),
    })),
    dailies: Object.fromEntries(
      deals.filter(isDaily).map(({ game, outcome, madePar }) => [game.deal, madePar ? 'par' : outcome]),
    ),
    recent: recentOf(results, results),
  };
}

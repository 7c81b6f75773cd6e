import * as v from 'valibot';
import { isDealNumber } from '../engine/deal';
import { THEMES, type Theme } from '../puzzles/puzzle';
import type { DayStreak } from '../statistics/days';
import type { PuzzleProgress } from '../statistics/puzzles';
import type { RecentGame, Statistics } from '../statistics/statistics';
import type { ROOM } from '../store/saved-plays';
import type { Holdings } from '../store/store';
import type { Language } from '../text/language';
import { clockReport } from './actions';

/** From the host to the statistics page. */
export interface StatisticsMessage extends Holdings {
  readonly type: 'statistics';
  readonly language: Language;
  /** The player's local date as YYYYMMDD, which is the number of today's daily deal. */
  readonly today: number;
  readonly statistics: Statistics;
  readonly days: DayStreak;
  readonly puzzles: PuzzleProgress & {
    /** The dates whose daily puzzle is solved. */
    readonly dailies: readonly number[];
    readonly names: Readonly<Record<Theme, string>>;
  };
  /** How many games of each kind are kept. */
  readonly limits: Readonly<typeof ROOM>;
  /** Only while the page asks for them, since each costs a read. */
  readonly allGames?: readonly RecentGame[];
}

/** From the statistics page to the host. */
export const statisticsRequest = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  clockReport,
  v.object({ type: v.picklist(['resume', 'replay', 'review']), id: v.pipe(v.string(), v.maxLength(200)) }),
  v.object({ type: v.literal('daily'), deal: v.custom<number>(isDealNumber) }),
  v.object({ type: v.literal('dailyPuzzle'), date: v.custom<number>(isDealNumber) }),
  v.object({ type: v.literal('practise'), theme: v.picklist(THEMES) }),
  v.object({ type: v.literal('replayPuzzle'), number: v.number() }),
  v.object({ type: v.literal('reset') }),
  v.object({ type: v.literal('backUp') }),
  v.object({ type: v.literal('restore') }),
  v.object({ type: v.literal('undoReset'), reset: v.number() }),
  v.object({ type: v.literal('list'), all: v.boolean() }),
]);
export type StatisticsRequest = v.InferOutput<typeof statisticsRequest>;

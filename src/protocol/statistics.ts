import * as v from 'valibot';
import { isDealNumber } from '../engine/deal';
import type { Statistics } from '../statistics/statistics';
import type { Language } from '../text/language';
import { clockReport } from './actions';

/** From the host to the statistics page. */
export interface StatisticsMessage {
  readonly type: 'statistics';
  readonly language: Language;
  /** The player's local date as YYYYMMDD, which is the number of today's daily deal. */
  readonly today: number;
  readonly statistics: Statistics;
}

/** From the statistics page to the host. */
export const statisticsRequest = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  clockReport,
  v.object({ type: v.picklist(['resume', 'replay', 'review']), id: v.pipe(v.string(), v.maxLength(200)) }),
  v.object({ type: v.literal('daily'), deal: v.custom<number>(isDealNumber) }),
  v.object({ type: v.literal('reset') }),
]);
export type StatisticsRequest = v.InferOutput<typeof statisticsRequest>;

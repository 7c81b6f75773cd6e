import type { Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import type { Answer, Obstacle } from '../../engine/verdict';
import type { Search } from '../search';
import type { DealRequest, findingDeal } from './deals';
import type { Guide } from './guide';
import type { MendRequest } from './mend';
import type { Progress } from './progress';
import type { Known, Rated } from './rate';
import type { WayRequest, WaysHome } from './ways-home';

// Types only: the host imports this file, and must load no solver. `ms` is a work budget, not a deadline.
export type Job =
  | { readonly kind: 'solve' | 'advance'; readonly position: Position; readonly ms: number }
  | { readonly kind: 'guide'; readonly position: Position; readonly line: readonly Move[] }
  | { readonly kind: 'obstacle' | 'plain'; readonly position: Position }
  | { readonly kind: 'rate'; readonly position: Position; readonly known?: Known }
  | (MendRequest & { readonly kind: 'mend' })
  | (WayRequest & { readonly kind: 'waysHome' })
  | (DealRequest & { readonly kind: 'deal'; readonly ms: number });

export interface Results {
  solve: Answer;
  advance: Progress;
  guide: Guide;
  obstacle: Obstacle | undefined;
  plain: readonly Move[] | undefined;
  mend: readonly Move[] | undefined;
  waysHome: WaysHome;
  rate: Rated;
  deal: ReturnType<typeof findingDeal> extends Search<infer Found> ? Found : never;
}

/** Each order replaces the one before it. One with no job only stops the search. */
export interface Order {
  readonly id: number;
  readonly job?: Job;
}

export interface Reply {
  readonly id: number;
  readonly result: Results[Job['kind']];
}

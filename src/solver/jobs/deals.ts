import { MAX_DEAL, dealPosition } from '../../engine/deal';
import type { Move } from '../../engine/moves';
import { seededRandom } from '../../engine/random';
import type { Difficulty } from '../../engine/verdict';
import { Meter, type Search } from '../search';
import { solving } from '../solve';
import { grading } from './rate';

export interface DealRequest {
  readonly seed: number;
  readonly rotations: number;
  readonly difficulty?: Difficulty;
}

export interface FoundDeal {
  readonly deal: number;
  readonly line: readonly Move[];
}

/** Another deal is quicker than a long search. Less than `rating` spends, so it wins these deals too. */
const WORK_PER_DEAL = 1_000_000;
const DEALING_WORK = 5_000;

/** Draws deals from the seed until one is proved winnable and has the difficulty, if one is asked for. */
export function* findingDeal(request: DealRequest, maxWork: number): Search<FoundDeal | undefined> {
  const random = seededRandom(request.seed);
  const meter = new Meter();
  while (meter.work < maxWork) {
    const deal = 1 + random(MAX_DEAL);
    const start = dealPosition(deal, request.rotations);
    meter.work += DEALING_WORK;
    const answer = yield* meter.run(solving(start, WORK_PER_DEAL), maxWork - meter.work);
    if (answer?.verdict === 'winnable') {
      const fits = !request.difficulty || (yield* meter.run(grading(start))) === request.difficulty;
      if (fits) return { deal, line: answer.line };
    }
    yield meter.work;
  }
  return undefined;
}

import { MAX_DEAL, dealPosition } from '../../engine/deal';
import type { Move } from '../../engine/moves';
import { STANDARD_ROTATIONS } from '../../engine/position';
import { seededRandom, shuffled } from '../../engine/random';
import type { Difficulty } from '../../engine/verdict';
import { Meter, type Search } from '../search';
import { solving } from '../solve';
import { EASY_DEALS, FIRST_DEALS, listedWinOf } from './easy-deals';
import { grading } from './grade';

export interface DealRequest {
  readonly seed: number;
  readonly rotations: number;
  readonly difficulty?: Difficulty;
  /** Deals that the player has met. */
  readonly avoid?: readonly number[];
}

export interface FoundDeal {
  readonly deal: number;
  readonly line: readonly Move[];
}

/** Another deal is quicker than a long search. Less than `rating` spends, so it wins these deals too. */
const WORK_PER_DEAL = 1_000_000;
const DEALING_WORK = 1500;

/** A player is new until they have met this many of the first deals, or this many deals of any kind. */
const NEW_UNTIL = { firstDeals: 5, allDeals: 20 };

/** Proves a deal winnable, if it has the difficulty. Grading comes first, since it rejects most deals at once. */
export function* tryingDeal(
  deal: number,
  { rotations, difficulty }: Pick<DealRequest, 'rotations' | 'difficulty'>,
): Search<FoundDeal | undefined> {
  const meter = new Meter();
  const start = dealPosition(deal, rotations);
  if (difficulty && (yield* meter.run(grading(start, difficulty))) !== difficulty) return undefined;
  const answer = yield* meter.run(solving(start, WORK_PER_DEAL));
  return answer?.verdict === 'winnable' ? { deal, line: answer.line } : undefined;
}

const isNewPlayer = (met: ReadonlySet<number>): boolean =>
  met.size < NEW_UNTIL.allDeals && FIRST_DEALS.filter((deal) => met.has(deal)).length < NEW_UNTIL.firstDeals;

const wantsListed = ({ difficulty, rotations }: DealRequest): boolean =>
  difficulty === 'easy' && rotations >= STANDARD_ROTATIONS;

function* candidates(request: DealRequest): Generator<number, never> {
  const random = seededRandom(request.seed);
  if (wantsListed(request))
    yield* shuffled(isNewPlayer(new Set(request.avoid)) ? FIRST_DEALS : EASY_DEALS, random);
  for (;;) yield 1 + random(MAX_DEAL);
}

/** Draws deals from the seed until one is proved winnable and has the difficulty, if one is asked for. */
export function* findingDeal(request: DealRequest, maxWork: number): Search<FoundDeal | undefined> {
  const avoided = new Set(request.avoid);
  const meter = new Meter();
  for (const deal of candidates(request)) {
    if (meter.work >= maxWork) break;
    if (avoided.has(deal)) continue;
    const line = wantsListed(request) && listedWinOf(deal);
    if (line) return { deal, line };
    meter.work += DEALING_WORK;
    const found = yield* meter.run(tryingDeal(deal, request), maxWork - meter.work);
    if (found) return found;
  }
  return undefined;
}

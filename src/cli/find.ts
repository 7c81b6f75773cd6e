import { MAX_DEAL, randomDealNumber } from '../engine/deal';
import { STANDARD_ROTATIONS } from '../engine/position';
import { seededRandom } from '../engine/random';
import { DIFFICULTIES } from '../engine/verdict';
import { findingDeal } from '../solver/jobs/deals';
import { resultOf } from '../solver/search';
import type { Options } from './arguments';
import { Failure } from './failure';

function readWhole(option: string, text: string, least: number): number {
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= MAX_DEAL) return number;
  throw new Failure(`--${option} takes a whole number from ${least} to ${MAX_DEAL}, not "${text}"`);
}

/** Different deals of a grade, as New Deal would pick them for a new player who plays each in turn. */
export async function* find(operands: readonly string[], options: Options): AsyncGenerator<string> {
  const difficulty = DIFFICULTIES.find((grade) => grade === operands[0]);
  if (!difficulty || operands.length > 1) {
    const given = operands.length > 0 ? `, not "${operands.join(' ')}"` : '';
    throw new Failure(`find takes one grade (${DIFFICULTIES.join(', ')})${given}`);
  }
  const count = readWhole('count', options.count ?? '1', 1);
  const random = seededRandom(
    options.seed === undefined ? randomDealNumber() : readWhole('seed', options.seed, 0),
  );
  const avoid: number[] = [];
  while (avoid.length < count) {
    const request = { seed: random(MAX_DEAL), rotations: STANDARD_ROTATIONS, difficulty, avoid };
    const { deal } = resultOf(findingDeal(request, Infinity))!;
    avoid.push(deal);
    yield String(deal);
  }
}

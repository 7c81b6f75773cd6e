import type { Position } from '../engine/position';
import type { Answer } from '../engine/verdict';
import { solving } from '../solver/solve';

/** Kept back from the limit, since the clock is read only between slices of the search. */
const RESERVE_MS = 4;

/** Searches for at most `ms`, and reports all the time spent. */
export function solveWithin(position: Position, ms: number): Answer & { ms: number } {
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  const limit = Math.max(ms / 2, ms - RESERVE_MS);
  const search = solving(position, Infinity);
  let step = search.next();
  while (!step.done && elapsed() < limit) step = search.next();
  const answer: Answer = step.done ? step.value : { verdict: 'unknown' };
  return { ...answer, ms: Math.round(elapsed() * 10) / 10 };
}

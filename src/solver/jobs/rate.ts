import { countRotations, type Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import type { Answer, Rating } from '../../engine/verdict';
import { Meter, type Search } from '../search';
import { solving } from '../solve';
import { grading } from './grade';

/** With a win comes the line that set the par. */
export type Rated = Rating & { readonly line?: readonly Move[] };

/** Fixed, so that a deal has the same par on every machine. */
const VERDICT_WORK = 15_000_000;
const PAR_WORK = 6_000_000;

/** What New Deal has found out already, so that it is not sought twice. */
export type Known = Pick<Rated, 'line' | 'difficulty'>;

export function* rating(start: Position, known: Known = {}): Search<Rated> {
  const meter = new Meter();
  const answer: Answer | undefined = known.line
    ? { verdict: 'winnable', line: known.line }
    : yield* meter.run(solving(start, VERDICT_WORK));
  if (answer?.verdict !== 'winnable') return { verdict: answer?.verdict ?? 'unknown' };
  let { line } = answer;
  while (countRotations(line) > 0) {
    const better = yield* meter.run(solving({ ...start, rotations: countRotations(line) - 1 }, PAR_WORK));
    if (better?.verdict !== 'winnable') break;
    line = better.line;
  }
  const difficulty = known.difficulty ?? (yield* meter.run(grading(start)));
  return { verdict: 'winnable', par: countRotations(line), difficulty, line };
}

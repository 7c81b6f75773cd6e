import type { Position } from '../engine/position';
import { Beam } from './beam';
import { proving, type Outcome } from './prover';
import type { Search } from './search';

const FIRST_WIDTH = 2;
const WIDENING = 3;
const MAX_WIDTH = 40_000;

/** The beam's work before the prover starts: most wins come sooner. */
const HEAD_START = 50_000;
/** The prover's work for each unit of the beam's. Proofs seldom end while a rotation is left. */
const proverShare = (rotations: number): number => (rotations === 0 ? 1 : 0.2 / rotations);

function* widening(position: Position, goal: number): Search<Outcome> {
  const beam = new Beam(position, goal);
  for (let width = FIRST_WIDTH; width <= MAX_WIDTH; width *= WIDENING) {
    const path = yield* beam.pass(width);
    yield beam.work;
    if (path) return path;
  }
  return 'unknown';
}

/** Looks for a board with at most `goal` cards in the fans. The beam and the prover take turns. */
export function* reaching(position: Position, goal: number): Search<Outcome> {
  const beam = { search: widening(position, goal), work: 0, isSpent: false };
  const prover = { search: proving(position, goal), work: 0, isSpent: false };
  const share = proverShare(position.rotations);
  while (!beam.isSpent || !prover.isSpent) {
    const isProverDue = beam.isSpent || prover.work < (beam.work - HEAD_START) * share;
    const runner = isProverDue && !prover.isSpent ? prover : beam;
    const step = runner.search.next();
    if (!step.done) runner.work = step.value;
    else if (step.value === 'unknown') runner.isSpent = true;
    else return step.value;
    yield beam.work + prover.work;
  }
  return 'unknown';
}

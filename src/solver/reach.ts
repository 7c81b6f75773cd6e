import type { Position } from '../engine/position';
import { Beam, type Pass } from './beam';
import { proving, type Outcome } from './prover';
import { Meter, type Search } from './search';

const FIRST_PASS: Pass = { width: 3, reach: 5, thrift: 4.6, blur: 0 };
const MAX_REACH = 24;
/** Wider beams would not fit in memory. */
const MAX_WIDTH = 2500;

/** The beam's work before the prover starts: most wins come sooner. */
const HEAD_START = 50_000;
/** The prover's work for each unit of the beam's. Proofs seldom end while a rotation is left. */
const proverShare = (rotations: number): number => (rotations === 0 ? 1 : 0.05 / rotations);

/** Each pass is wider than the last, looks further, and cares less for a short line. */
const passAfter = ({ width, reach, thrift }: Pass): Pass => ({
  width: Math.ceil(width * 1.3),
  reach: Math.min(Math.ceil(reach * 1.3), MAX_REACH),
  thrift: thrift * 0.9,
  blur: 6,
});

function* widening(position: Position, goal: number): Search<Outcome> {
  const meter = new Meter();
  for (let pass = FIRST_PASS; pass.width <= MAX_WIDTH; pass = passAfter(pass)) {
    const path = yield* meter.run(new Beam(position, goal, pass).run());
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

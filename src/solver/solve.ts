import { cardsLeft, type Position } from '../engine/position';
import { wins } from '../engine/rules';
import type { Answer } from '../engine/verdict';
import { Beam, type Pass } from './beam/beam';
import { deadlockedSuits } from './board/anchors';
import { Board } from './board/board';
import { shorten } from './board/shorten';
import { toMoves } from './board/to-moves';
import { proving, type Outcome } from './prover/prover';
import { Meter, WORK_PER_MS, type Search } from './search';

/** The beam's first width, and how the other settings of a pass change from one to the next. */
interface Schedule {
  readonly width: number;
  readonly arrangementGrowth: number;
  readonly penaltyKept: number;
}

// With no penalty for a long line a hard position is won far sooner, and with rotations in hand a narrow beam will do.
const SHORT_LINE: Schedule = { width: 3, arrangementGrowth: 1.3, penaltyKept: 0.9 };
const FEW_ROTATIONS: Schedule = { width: 3, arrangementGrowth: 1.3, penaltyKept: 0 };
const MANY_ROTATIONS: Schedule = { width: 2, arrangementGrowth: 2, penaltyKept: 0 };

/** A fresh deal has 96 cards in the fans. */
const isUnderWay = (position: Position): boolean => cardsLeft(position) <= 88;

const FIRST_PASS = { maxArrangements: 5, movePenalty: 4.6, noise: 0 };
const MAX_ARRANGEMENTS = 24;
/**
 * A player's own play often leaves a win that takes many cards back, so every other pass looks at ever more
 * arrangements. A fresh deal gains nothing by that.
 */
const DEEP_ARRANGEMENTS = 50;
/** Wider beams would not fit in memory. */
const MAX_WIDTH = 2500;

/** The beam's work before the prover starts: most wins come sooner. */
const HEAD_START = 50_000;
/** The same early in a game with rotations in hand, where a proof is seldom in reach. */
const LONG_HEAD_START = 1_500_000;

/** With no more cards than this in the fans, a proof is in reach even while rotations are left. */
const LATE_CARDS = 60;

/** In a game under way, a win that the beam has not found with this much work is no more likely than a loss. */
const FAIR_TRY = 200 * WORK_PER_MS;

/** How much work the prover may have done, once the beam has done so much. */
function proverAllowance(position: Position): (beamWork: number) => number {
  const { rotations } = position;
  if (cardsLeft(position) <= LATE_CARDS) return (work) => (work - HEAD_START) * 2;
  if (rotations === 0) return (work) => work - HEAD_START;
  const headStart = rotations > 1 ? LONG_HEAD_START : HEAD_START;
  const fairTry = isUnderWay(position) ? FAIR_TRY : Infinity;
  return (work) => ((work - headStart) * 0.05) / rotations + Math.max(0, work - fairTry);
}

/** With no more cards than this in the fans, passes are so quick that a short line can always be afforded. */
const ENDGAME_CARDS = 30;

/** Each pass is wider than the last and looks further. */
const passAfter = ({ width, maxArrangements, movePenalty }: Pass, schedule: Schedule): Pass => ({
  width: Math.ceil(width * 1.3),
  maxArrangements: Math.min(Math.ceil(maxArrangements * schedule.arrangementGrowth), MAX_ARRANGEMENTS),
  movePenalty: movePenalty * schedule.penaltyKept,
  noise: 6,
});

/** The beam alone, in ever wider passes. */
export function* widening(position: Position, goal: number, buriesNothing = false): Search<Outcome> {
  const meter = new Meter();
  const wantsShortLine = buriesNothing || cardsLeft(position) <= ENDGAME_CARDS;
  const schedule = wantsShortLine ? SHORT_LINE : position.rotations > 1 ? MANY_ROTATIONS : FEW_ROTATIONS;
  let pass: Pass = { ...FIRST_PASS, width: schedule.width };
  for (let count = 0; pass.width <= MAX_WIDTH; count++, pass = passAfter(pass, schedule)) {
    const isDeep = isUnderWay(position) && count >= 3 && count % 2 === 1;
    const maxArrangements = isDeep ? DEEP_ARRANGEMENTS * (count - 2) : pass.maxArrangements;
    const path = yield* meter.run(
      new Beam(position, goal, { ...pass, maxArrangements, buriesNothing }).run(),
    );
    if (path) return path;
  }
  return 'unknown';
}

/** Looks for a board with at most `goal` cards in the fans. The beam and the prover take turns. */
export function* reaching(position: Position, goal: number): Search<Outcome> {
  const beam = { search: widening(position, goal), work: 0, isExhausted: false };
  const prover = { search: proving(position, goal), work: 0, isExhausted: false };
  const allowance = proverAllowance(position);
  while (!beam.isExhausted || !prover.isExhausted) {
    const isProverDue = beam.isExhausted || prover.work < allowance(beam.work);
    const runner = isProverDue && !prover.isExhausted ? prover : beam;
    const step = runner.search.next();
    if (!step.done) runner.work = step.value;
    else if (step.value === 'unknown') runner.isExhausted = true;
    else return step.value;
    yield beam.work + prover.work;
  }
  return 'unknown';
}

/** Can the position be won? The same `maxWork` always gives the same answer. */
export function* solving(position: Position, maxWork: number): Search<Answer> {
  if (deadlockedSuits(new Board(position))) return { verdict: 'lost' };
  const outcome = (yield* new Meter().run(reaching(position, 0), maxWork)) ?? 'unknown';
  if (outcome === 'unknown') return { verdict: 'unknown' };
  if (outcome === 'impossible') return { verdict: 'lost' };
  const line = toMoves(position, shorten(position, outcome));
  if (!wins(position, line)) throw new Error('The solver found a line that does not win.');
  return { verdict: 'winnable', line };
}

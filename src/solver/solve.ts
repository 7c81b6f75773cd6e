import { cardsLeft, type Position } from '../engine/position';
import { wins } from '../engine/rules';
import type { Answer } from '../engine/verdict';
import { Beam, type Pass } from './beam/beam';
import { deadlockedSuits } from './board/anchors';
import { Board } from './board/board';
import { shorten } from './board/shorten';
import { toMoves } from './board/to-moves';
import { provingByOutline } from './outline/outline-search';
import { proving, type Outcome } from './prover/prover';
import { Meter, type Search } from './search';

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

/** The beam's work before the proofs start: most wins come sooner. */
const HEAD_START = 50_000;
/** The same for a fresh deal with rotations in hand, where a proof is seldom in reach. */
const LONG_HEAD_START = 1_500_000;
/** How much work the prover and the outline search get for each unit of the beam's. */
const PROVER_SHARE = 0.3;
const OUTLINE_SHARE = 1;
/** The prover's share where the goal is short of a win. */
const PROGRESS_SHARE = 2;
/** Replaces the others in a fresh deal with one rotation, and is divided by the number of rotations. */
const FRESH_SHARE = 0.05;

interface Runner {
  readonly search: Search<Outcome>;
  readonly headStart: number;
  readonly share: number;
  work: number;
}

function runnersFor(position: Position, goal: number): Runner[] {
  const { rotations } = position;
  const isFresh = !isUnderWay(position) && rotations > 0;
  const headStart = isFresh && rotations > 1 ? LONG_HEAD_START : HEAD_START;
  const runner = (search: Search<Outcome>, share: number): Runner => ({
    search,
    headStart,
    share: isFresh ? FRESH_SHARE / rotations : share,
    work: 0,
  });
  const beam = { search: widening(position, goal), headStart: 0, share: 1, work: 0 };
  // The outline search can only prove a whole game lost.
  return goal > 0
    ? [beam, runner(proving(position, goal), PROGRESS_SHARE)]
    : [
        beam,
        runner(proving(position, goal), PROVER_SHARE),
        runner(provingByOutline(position), OUTLINE_SHARE),
      ];
}

/** The beam's work at which a runner's next slice is due. */
const dueAt = ({ headStart, work, share }: Runner): number => headStart + work / share;

/** Looks for a board with at most `goal` cards in the fans. The searches take turns. */
export function* reaching(position: Position, goal: number): Search<Outcome> {
  let runners = runnersFor(position, goal);
  for (let work = 0; runners.length > 0; yield work) {
    const runner = runners.reduce((a, b) => (dueAt(b) < dueAt(a) ? b : a));
    const step = runner.search.next();
    if (!step.done) {
      work += step.value - runner.work;
      runner.work = step.value;
    } else if (step.value === 'unknown') runners = runners.filter((each) => each !== runner);
    else return step.value;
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

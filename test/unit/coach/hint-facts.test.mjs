import assert from 'node:assert/strict';
import { upcomingStepOf, planOf } from '../../../src/coach/plan.ts';
import { burialAt, reasonFor } from '../../../src/coach/reason.ts';
import { areNeighbours, areTwins } from '../../../src/engine/cards.ts';
import { dealPosition } from '../../../src/engine/deal.ts';
import { FANS, FOUNDATIONS, PILES } from '../../../src/engine/piles.ts';
import { cardsHome, isWon, keyOf, topOf } from '../../../src/engine/position.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { legalMoves, play, playAll, refusalOf } from '../../../src/engine/rules.ts';
import { guiding } from '../../../src/solver/jobs/guide.ts';
import { resultOf } from '../../../src/solver/search.ts';
import { randomEndgame } from '../../support/endgames.mjs';
import { answerFor } from '../../support/lines.mjs';

// Each claim is tried with single moves on the engine, and with none of the coach's own tests.

const pileOf = (position, card) => PILES.find((pile) => position.piles[pile].includes(card));
const cardsOn = (position, card) => [...position.piles[pileOf(position, card)]].reverse().indexOf(card);
const isTop = (position, card) => cardsOn(position, card) === 0;
const canMove = (position, card, to) =>
  isTop(position, card) && !refusalOf(position, `${pileOf(position, card)}-${to}`);

/** The position after the card has gone from a fan to the foundation, at once or by a slide. */
function playedHome(position, card, to) {
  if (!FANS.includes(pileOf(position, card)) || !isTop(position, card)) return undefined;
  for (const transfer of [`U${to[1]}-D${to[1]}`, `D${to[1]}-U${to[1]}`]) {
    for (let slid = position; ; slid = play(slid, transfer)) {
      if (canMove(slid, card, to)) return play(slid, `${pileOf(slid, card)}-${to}`);
      if (refusalOf(slid, transfer)) break;
    }
  }
  return undefined;
}

const playsHome = (position, card) => FOUNDATIONS.flatMap((to) => playedHome(position, card, to) ?? []);
const goesHome = (position, { card, foundation, afterSlide }) =>
  playedHome(position, card, foundation) && canMove(position, card, foundation) !== afterSlide;
const uncovered = (before, after, card) => !isTop(before, card) && isTop(after, card);

const HOLDS = {
  wins: (_, after) => isWon(after),
  builds: (before, after, { count }) => count > 0 && cardsHome(after) === cardsHome(before) + count,
  uncovers: (before, after, reason) => !isTop(before, reason.card) && goesHome(after, reason),
  letsFollow: (before, after, reason) =>
    playsHome(before, reason.card).length === 0 && goesHome(after, reason),
  forTwin: (before, after, { card }) =>
    playsHome(after, card).length > 0 &&
    FANS.some((fan) => {
      const top = topOf(after, fan);
      return top !== card && areTwins(top, card) && FOUNDATIONS.includes(pileOf(before, top));
    }),
  frees: (before, after, { card }) =>
    uncovered(before, after, card) && PILES.some((to) => canMove(after, card, to)),
  shows: (before, after, { card }) => uncovered(before, after, card),
  makesPlace: (before, after, { card, onto }) =>
    isTop(after, onto) &&
    canMove(after, card, pileOf(after, onto)) &&
    !(
      FANS.includes(pileOf(before, onto)) &&
      isTop(before, onto) &&
      canMove(before, card, pileOf(before, onto))
    ),
  makesPlaceForLater: (_, after, { card, onto }) =>
    isTop(after, onto) && FANS.includes(pileOf(after, onto)) && areNeighbours(card, onto),
  digs: (before, after, { card, left }) => cardsOn(after, card) === left && cardsOn(before, card) > left,
  keepsNearTop: (_, after, { card }) => cardsOn(play(after, 'R'), card) === 1,
  bringsUp: (before, after, { cards }) => cards.every((card) => uncovered(before, after, card)),
};

/** Some way into a deal's solution, and then a few random moves off it. */
function startOf(deal) {
  const random = seededRandom(deal);
  const { line = [] } = answerFor(dealPosition(deal), 100);
  let position = playAll(dealPosition(deal), line.slice(0, deal % 20 === 0 ? 0 : 60 + random(55)));
  for (let strays = random(4); strays > 0 && !isWon(position); strays--) {
    const moves = legalMoves(position).filter((move) => move !== 'R');
    if (moves.length > 0) position = play(position, moves[random(moves.length)]);
  }
  return position;
}

function checkRotation(position, lost, tally) {
  const open = FANS.filter((fan) => position.piles[fan].length > 1)
    .map((fan) => topOf(position, fan))
    .filter((card) => playsHome(position, card).length > 0);
  const burial = burialAt(position, lost);
  assert.deepEqual(burial?.cards ?? [], open);
  tally(burial?.kind ?? 'buriesNothing');
  if (burial?.kind !== 'playingLoses') return;
  for (const after of open.flatMap((card) => playsHome(position, card)))
    assert.equal(answerFor(after).verdict, 'lost');
}

function checkGame(position, { line, lost }, tally) {
  const plan = planOf(position, line);
  const seen = new Set();
  let due;
  while (!isWon(position)) {
    assert.ok(!seen.has(keyOf(position)), 'The hints circle.');
    seen.add(keyOf(position));
    const { goal, step, rest } = upcomingStepOf(plan, position);
    const after = playAll(position, step);
    const reason = reasonFor(position, step, rest, goal.card);
    tally(reason.kind);
    if (reason.kind !== 'prepares')
      assert.ok(
        HOLDS[reason.kind](position, after, reason),
        `${JSON.stringify(reason)} at ${keyOf(position)}`,
      );
    if (step[0] === 'R') checkRotation(position, lost, tally);

    const { isCovered, isReady, ...counted } = goal;
    if (isReady) assert.ok(playedHome(position, goal.card, goal.foundation));
    assert.equal(isCovered, !isTop(position, goal.card));
    assert.ok(FANS.includes(pileOf(position, goal.card)));
    if (due) assert.deepEqual(counted, due);
    due = { ...counted, steps: goal.steps - 1, rotations: goal.rotations - Number(step[0] === 'R') };
    if (due.steps === 0) {
      assert.deepEqual([pileOf(after, goal.card), due.rotations], [goal.foundation, 0]);
      due = undefined;
    }
    position = after;
  }
}

describe('what hints say', () => {
  it('holds on the engine in 200 games, each won with every goal reached as promised', () => {
    const counts = {};
    const tally = (kind) => (counts[kind] = (counts[kind] ?? 0) + 1);
    for (let deal = 1, games = 0; games < 200; deal++) {
      const start = startOf(deal);
      const { verdict, line } = answerFor(start, 50);
      if (verdict !== 'winnable') continue;
      checkGame(start, resultOf(guiding(start, line)), tally);
      games++;
    }
    const { buriesNothing, playingLoses = 0, noOtherWin = 0, prepares = 0 } = counts;
    for (const kind of Object.keys(HOLDS).filter((kind) => kind !== 'forTwin'))
      assert.ok(counts[kind] > 0, `${kind} never came up`);
    assert.ok(playingLoses + noOtherWin < buriesNothing / 9);
    assert.ok(prepares < 0.02 * Object.keys(HOLDS).reduce((sum, kind) => sum + counts[kind], 0));
  }).timeout(120_000);

  it('holds in endgames, where some wins must bury a play', () => {
    const kinds = new Set();
    // Few endgames do. In the last of these, the play is not proved to lose.
    const burying = [2488, 3721, 9948, 11129, 55008];
    for (const seed of [...burying, ...Array.from({ length: 100 }, (_, index) => index + 1)]) {
      const start = randomEndgame(seed);
      if (start.rotations === 0) continue;
      const { verdict, line } = answerFor(start, 10);
      if (verdict === 'winnable') checkGame(start, resultOf(guiding(start, line)), (kind) => kinds.add(kind));
    }
    for (const kind of ['playingLoses', 'noOtherWin']) assert.ok(kinds.has(kind), kind);
  }).timeout(60_000);
});

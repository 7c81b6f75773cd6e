import assert from 'node:assert/strict';
import { cardsOf, causeOf } from '../../../src/coach/cause.ts';
import { ACE, KING, rankOf, suitOf } from '../../../src/engine/cards.ts';
import { FANS } from '../../../src/engine/piles.ts';
import { keyOf } from '../../../src/engine/position.ts';
import { seededRandom, shuffled } from '../../../src/engine/random.ts';
import { legalMoves, play } from '../../../src/engine/rules.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { findingObstacle } from '../../../src/solver/jobs/obstacle.ts';
import { resultOf } from '../../../src/solver/search.ts';
import { answerFor } from '../../support/lines.mjs';
import { positionFrom, words } from '../../support/positions.mjs';

/** The nearest positions that the engine reaches. Taking cards back makes the rest too many. */
function reachableFrom(start) {
  const seen = new Map([[keyOf(start), start]]);
  for (const position of seen.values()) {
    if (seen.size > 40) break;
    for (const next of legalMoves(position).map((move) => play(position, move))) seen.set(keyOf(next), next);
  }
  return [...seen.values()];
}

const ofSuit = ({ piles }, suit) => FANS.map((fan) => piles[fan].filter((card) => suitOf(card) === suit));
const anchorsOf = (position, suit) =>
  ofSuit(position, suit).flatMap(([lowest]) => ([ACE, KING].includes(rankOf(lowest)) ? [lowest] : []));

/** Eight clubs in three fans, with at most one rotation. The king that is their anchor often lies alone. */
function smallEndgame(seed) {
  const random = seededRandom(seed);
  const fans = [['KC'], [], []];
  const [first, ...rest] = shuffled(words('QC JC TC 9C 3C 2C AC'), random);
  fans[2].push(first);
  for (const card of rest) fans[seed % 3 === 0 ? 1 : random(2)].push(card);
  const row = fans.map((fan) => fan.join(' ')).join('|');
  return positionFrom(row, { up: '8C', down: '4C', rotations: Number(seed % 4 === 0) });
}

/** Moves after which a suit is lost. */
function* slips() {
  for (let seed = 1; seed <= 1500; seed++) {
    const before = smallEndgame(seed);
    for (const move of shuffled(legalMoves(before), seededRandom(seed)).slice(0, 1)) {
      const after = play(before, move);
      // The prover takes long to give up on a win, so it is shown only some.
      if (seed % 8 > 0 && answerFor(after, 1).verdict === 'winnable') continue;
      const obstacle = resultOf(findingObstacle(after));
      if (obstacle)
        yield {
          before,
          move,
          after,
          reachable: reachableFrom(after),
          cause: causeOf(before, [move], obstacle),
        };
    }
  }
}

/** What each kind claims, beyond that its suit is never finished. */
const CLAIMS = {
  noAnchor: ({ suits: [suit] }, { reachable }) =>
    reachable.every((position) => position.rotations > 0 || anchorsOf(position, suit).length === 0),
  anchor: ({ anchor }, { before }) => anchorsOf(before, suitOf(anchor)).join() === `${anchor}`,
  closed: ({ closed }, { before, after }) =>
    before.piles[closed].length > 0 && after.piles[closed].length === 0,
  trapped({ fan, card, under }, { after, reachable }) {
    const [low, high] = [card, under].map((each) => after.piles[fan].indexOf(each));
    return low >= 0 && low < high && reachable.every(({ piles }) => piles[fan][high] === under);
  },
  blocked: () => true,
};

describe('the cause of a loss', () => {
  it('holds when tried on the engine, in 200 lost endgames', () => {
    const kinds = [];
    for (const slip of slips()) {
      const { cause, after, reachable } = slip;
      const [suit] = cause.suits ?? [cause.suit];
      const claims = [cause.kind, ...['anchor', 'closed'].filter((part) => part in cause)];
      const text = `${makePosition(slip.before)}\n${slip.move}: ${JSON.stringify(cause)}`;
      assert.ok(
        reachable.every((position) => ofSuit(position, suit).flat().length > 0),
        text,
      );
      for (const claim of claims) assert.ok(CLAIMS[claim](cause, slip), text);
      assert.ok(
        cardsOf(cause, after).every((card) => suitOf(card) === suit),
        text,
      );
      if (kinds.push(claims) === 200) break;
    }
    assert.equal(kinds.length, 200);
    for (const kind of ['noAnchor', 'anchor', 'closed', 'trapped'])
      assert.ok(kinds.flat().includes(kind), kind);
  });
});

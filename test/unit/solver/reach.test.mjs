import assert from 'node:assert/strict';
import { seededRandom, shuffled } from '../../../src/engine/random.ts';
import { suitsWithoutAnchor } from '../../../src/solver/board/anchors.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { resultOf } from '../../../src/solver/search.ts';
import { SuitSearch } from '../../../src/solver/suit/suit-search.ts';
import { keyOfState, movesFrom, stateOf } from '../../support/plain-search.mjs';
import { positionFrom, words } from '../../support/positions.mjs';

const CLUBS = 0;

/** Eight clubs in up to four fans. Their anchor often lies alone, so that it can move. */
function clubsEndgame(seed) {
  const random = seededRandom(seed);
  const [anchor, otherEnd] = shuffled(['KC', 'AC'], random);
  const fans = [[anchor], [], [], []];
  for (const card of shuffled([otherEnd, ...words('QC JC TC 9C 3C 2C')], random))
    fans[seed % 2 === 0 ? 1 + random(3) : random(3)].push(card);
  return positionFrom(fans.map((fan) => fan.join(' ')).join('|'), { up: '8C', down: '4C' });
}

/** The fewest cards that each fan ever holds, by a search that prunes nothing. It gives up on a large one. */
function lowestByPlainSearch(position) {
  const start = stateOf(position);
  const seen = new Map([[keyOfState(start), start]]);
  for (const state of seen.values()) {
    if (seen.size > 1000) return undefined;
    for (const next of movesFrom(state)) seen.set(keyOfState(next), next);
  }
  return start.fans.map((_, fan) => Math.min(...[...seen.values()].map(({ fans }) => fans[fan].length)));
}

describe('the reach of a lost suit', () => {
  it('is that of a search that prunes nothing, even where the suit was searched before', () => {
    const search = new SuitSearch();
    let compared = 0;
    for (let seed = 1; seed <= 2000; seed++) {
      const position = clubsEndgame(seed);
      const board = new Board(position);
      if (suitsWithoutAnchor(board) || !resultOf(search.provingLost(board, CLUBS))) continue;
      const expected = lowestByPlainSearch(position);
      if (!expected) continue;
      assert.deepEqual(resultOf(search.findingReach(board, CLUBS)).lowest, expected, `seed ${seed}`);
      compared++;
    }
    assert.ok(compared >= 200, `${compared} positions`);
  });
});

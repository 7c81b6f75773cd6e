import assert from 'node:assert/strict';
import { ACE, KING, SUITS, areNeighbours } from '../../../src/engine/cards.ts';
import { makeMove } from '../../../src/engine/moves.ts';
import { FANS, foundationsOf } from '../../../src/engine/piles.ts';
import { miscountOf, positionOf, topOf } from '../../../src/engine/position.ts';
import { seededRandom, shuffled } from '../../../src/engine/random.ts';
import { refusalOf, unplay, wins } from '../../../src/engine/rules.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { deadlockedSuits, suitsWithoutAnchor } from '../../../src/solver/board/anchors.ts';
import { Board } from '../../../src/solver/board/board.ts';
import { SuitSearch } from '../../../src/solver/suit/suit-search.ts';
import { searchEverything } from '../../support/endgames.mjs';
import { positionFrom, words } from '../../support/positions.mjs';

const suitSearch = new SuitSearch();

/** The first rule that calls the position lost, with the rotations left. */
function ruleAgainst(position) {
  const board = new Board(position);
  if (suitsWithoutAnchor(board)) return `anchor ${position.rotations}`;
  if (deadlockedSuits(board)) return `deadlock ${position.rotations}`;
  const isBlocked = SUITS.some((_, suit) => suitSearch.isLost(board, suit, 200));
  return isBlocked ? `suit ${position.rotations}` : undefined;
}

const tops = (rankOf) => Object.fromEntries(SUITS.map((suit, index) => [suit, rankOf(index)]));

/** Takes random moves back from a win, in a few fans, so that each position is won by a narrow margin. */
function* playedBackwards(seed) {
  const random = seededRandom(seed);
  const fans = FANS.slice(0, 2 + random(3));
  const piles = [...fans, ...fans, ...SUITS.slice(0, 1 + random(3)).flatMap(foundationsOf)];
  let position = positionOf({ fans: [], up: tops(() => KING), down: tops(() => ACE), rotations: 0 });
  for (let tries = 0; tries < 120; tries++) {
    const [from, to] = [piles[random(piles.length)], piles[random(piles.length)]];
    const rotates = tries > 5 && position.rotations < 3 && random(25) === 0;
    const move = rotates ? 'R' : makeMove(from, to);
    const cards = position.piles[to];
    // A card came to a fan onto its neighbour, and from a foundation only as that one's next rank.
    const fitsBack = FANS.includes(from) || !refusalOf(position, makeMove(to, from));
    const hasCome = cards.length > 1 && areNeighbours(topOf(position, to), cards.at(-2));
    if (!rotates && !(from !== to && hasCome && fitsBack)) continue;
    const before = unplay(position, move);
    if (!refusalOf(before, move)) yield (position = before);
  }
}

/** The last few cards of two or three suits, in two or three fans. */
function crampedEndgame(seed) {
  const random = seededRandom(seed);
  const suits = 2 + random(2);
  const setup = {
    fans: Array.from({ length: 1 + random(3) }, () => []),
    up: tops((suit) => (suit < suits ? KING - 1 - random(4) : KING)),
    down: tops(() => ACE),
    rotations: seed % 4,
  };
  for (const card of shuffled(miscountOf(setup).missing, random))
    setup.fans[random(setup.fans.length)].push(card);
  return positionOf(setup);
}

describe('the rules that call a position lost', () => {
  it('spare every position that was reached backwards from a win', () => {
    const counts = [0, 0, 0, 0];
    for (let seed = 1; seed <= 1500; seed++) {
      for (const position of playedBackwards(seed)) {
        const rule = ruleAgainst(position);
        if (rule) assert.fail(`${rule}\n${makePosition(position)}`);
        counts[position.rotations]++;
      }
    }
    assert.ok(Math.min(...counts) > 2000, `only ${counts} positions`);
  });

  it('agree with a search that prunes nothing, each at least 15 times', () => {
    const rules = [
      'anchor 0',
      'anchor 1',
      'anchor 2',
      'anchor 3',
      'deadlock 0',
      'suit 0',
      'suit 1',
      'suit 2',
    ];
    const proofs = new Map(rules.map((rule) => [rule, 0]));
    for (let seed = 1; Math.min(...proofs.values()) < 15; seed++) {
      assert.ok(seed < 50_000, `only ${[...proofs].join(' ')}`);
      const position = crampedEndgame(seed);
      const rule = ruleAgainst(position);
      if (!(proofs.get(rule) < 15)) continue;
      const found = searchEverything(position, 100);
      assert.notEqual(found?.verdict, 'winnable', `${rule}\n${makePosition(position)}`);
      if (found) proofs.set(rule, proofs.get(rule) + 1);
    }
  });

  it('agree with it on deadlocks that outlast a rotation', () => {
    let proved = 0;
    for (let seed = 1; seed <= 3000; seed++) {
      const cards = shuffled(words('TC JC QC KC TD JD QD KD'), seededRandom(seed));
      const row = `${cards.slice(0, 4).join(' ')} | ${cards.slice(4).join(' ')}`;
      const position = positionFrom(row, { up: '9C 9D', down: 'AC AD', rotations: 1 });
      if (ruleAgainst(position) !== 'deadlock 1') continue;
      const found = searchEverything(position, 1000);
      assert.notEqual(found?.verdict, 'winnable', row);
      if (found) proved++;
    }
    // Cards that can be taken back keep most of these searches from ending.
    assert.ok(proved >= 3, `only ${proved}`);
  });

  it('let a suit build on its bottom card once another has left it', () => {
    const position = positionFrom('JC KD | KH QH TC KC QC', {
      up: '9C QD JH',
      down: 'AC AD AH',
      rotations: 2,
    });
    assert.ok(wins(position, words('1-UD 2-1 2-1 2-UC 2-UH 2-UH R 1-UC R 1-UC 1-UC')));
    assert.equal(ruleAgainst(position), undefined);
  });

  for (const [row, rotations, rule] of [
    ['QD KC | QC KD', 0, 'deadlock 0'],
    ['QD KC | KD QC', 0, undefined],
    ['QD KC | QC KD', 1, undefined],
  ]) {
    it(`find ${rule ?? 'nothing'} in ${row} with ${rotations} rotations`, () => {
      assert.equal(ruleAgainst(positionFrom(row, { up: 'JC JD', down: 'AC AD', rotations })), rule);
    });
  }
});

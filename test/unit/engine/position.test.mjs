import assert from 'node:assert/strict';
import { areTwins, makeCard, parseCard } from '../../../src/engine/cards.ts';
import { parseMove } from '../../../src/engine/moves.ts';
import { miscountOf, positionOf } from '../../../src/engine/position.ts';
import { card, positionFrom, words } from '../../support/positions.mjs';

describe('a setup', () => {
  const allBut = (fan) => ({
    fans: [words(fan).map(card)],
    up: { C: 11, D: 13, H: 13, S: 13 },
    down: { C: 1, D: 1, H: 1, S: 1 },
    rotations: 0,
  });

  it('is valid with exactly two decks', () => assert.equal(miscountOf(allBut('KC QC')), undefined));

  it('names each copy too many and too few', () => {
    assert.deepEqual(miscountOf(allBut('KC 7D 7D')), {
      extra: [card('7D'), card('7D')],
      missing: [card('QC')],
    });
    assert.throws(() => positionOf(allBut('KC')), RangeError);
  });

  it('tells twins apart once it is a position', () => {
    const [one, other] = positionFrom('5H 5H').piles[1];
    assert.ok(one !== other && areTwins(one, other));
  });
});

describe('names', () => {
  it('of all 104 cards read back as the first twin', () => {
    for (let each = 0; each < 104; each++) assert.equal(parseCard(makeCard(each)), each % 52);
    for (const name of ['', '1C', '10C', '7c', 'C7', '7CC']) assert.equal(parseCard(name), undefined, name);
  });

  it('of moves are exact', () => {
    for (const name of words('R 3-UC 12-5 UC-DC DH-9')) assert.equal(parseMove(name), name);
    for (const name of words('r 0-1 17-1 3-UX 3- 1-2-3 constructor'))
      assert.equal(parseMove(name), undefined);
  });
});

import assert from 'node:assert/strict';
import { upcomingStepOf, planOf } from '../../../src/coach/plan.ts';
import { burialAt, reasonFor } from '../../../src/coach/reason.ts';
import { keyOf } from '../../../src/engine/position.ts';
import { play } from '../../../src/engine/rules.ts';
import { describeGoal, describeReason } from '../../../src/text/hints.ts';
import { card, positionFrom, words } from '../../support/positions.mjs';

describe('the reason for a hint', () => {
  const rows = [
    ['9D 8D', { up: '7D' }, '1-UD', '1-UD', 'uncovers the 9♦ for the up foundation'],
    ['9C 5C | 6C | TC', {}, '1-2', '1-3', 'frees the 9♣'],
    ['9C 5C | 6C | 8C', {}, '1-2', '3-1', 'lets the 8♣ move onto the 9♣'],
    ['9C 2C | 3C', {}, '1-UC', '2-UC', 'lets the 3♣ go to the up foundation'],
    ['9C 2C | 3C 8C | 7C', {}, '1-UC', '2-3 2-UC', 'brings one more card home'],
    ['4C | 9C 5C', { up: '5C' }, 'UC-1', '2-UC', 'lets the other 5♣ go to a foundation'],
    ['9C 2C', {}, '1-UC', '', 'brings one more card home'],
    ['4C 3C 2C', {}, '1-UC 1-UC', '1-UC', 'uncovers the 4♣ for the up foundation'],
    ['2C 9C', { rotations: 1 }, 'R', '1-UC', 'brings up the 2♣'],
    ['KC', { up: 'QC', down: 'AC' }, '1-UC', '', 'wins the game'],
  ];
  for (const [row, setup, step, rest, expected] of rows) {
    it(`for ${step} before "${rest}" in ${row}: ${expected}`, () => {
      const reason = reasonFor(positionFrom(row, setup), words(step), words(rest));
      assert.equal(describeReason(reason, 'en'), expected);
    });
  }

  it('says that playing a buried card loses only where that is proved', () => {
    const position = positionFrom('9C 2C', { rotations: 1 });
    assert.equal(burialAt(position, []).kind, 'noOtherWin');
    assert.equal(burialAt(position, [keyOf(play(position, '1-UC'))]).kind, 'playingLoses');
    assert.equal(burialAt(positionFrom('2C | 5C 9C', { rotations: 1 }), []), undefined);
  });
});

describe('a plan', () => {
  const position = positionFrom('2C 9D 5H | 6H | TD | 2S');
  const line = words('1-2 1-3 4-US 1-UC');
  const goalOf = (plan, language = 'en') => describeGoal(upcomingStepOf(plan, position).goal, language);

  it('puts the nearest goal first', () => {
    const plan = planOf(position, line);
    assert.deepEqual(plan.line, words('4-US 1-2 1-3 1-UC'));
    assert.equal(goalOf(plan), 'Play the 2♠ to the up foundation.');
  });

  it('keeps the goal that the player has, and counts only the moves that it needs', () => {
    const plan = planOf(position, line, card('2C'));
    assert.equal(goalOf(plan), 'Free the 2♣ for the up foundation: 3 moves.');
    assert.equal(goalOf(plan, 'it'), 'Libera il 2♣ per la base crescente: 3 mosse.');
  });
});

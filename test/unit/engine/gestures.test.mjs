import assert from 'node:assert/strict';
import { causeOf } from '../../../src/coach/cause.ts';
import { actionOf } from '../../../src/engine/action.ts';
import { makeCard } from '../../../src/engine/cards.ts';
import { gathered } from '../../../src/engine/gather.ts';
import { chainTo, runLength, stepsOf } from '../../../src/engine/gestures.ts';
import { playAll } from '../../../src/engine/rules.ts';
import { describeAction } from '../../../src/text/play.ts';
import { positionFrom, randomGame, words } from '../../support/positions.mjs';

const cut = (position, line) => stepsOf(position, words(line)).map((step) => step.join(' '));

describe('a run', () => {
  it('is the neighbours on top of a fan, in either direction and round the corner', () => {
    const position = positionFrom('2D 9D 8D 7D | 5D 6D 5D | QD KD AD | 4D 9D |', { up: '2D' });
    assert.deepEqual(
      words('1 2 3 4 5 UD').map((pile) => runLength(position, pile)),
      [3, 3, 3, 1, 0, 1],
    );
  });

  it('is one gesture from a fan, and never from a foundation', () => {
    const position = positionFrom('9D 8D 7D | 6D | 5D', { up: '4D', rotations: 3 });
    assert.deepEqual(cut(position, '1-2 1-2 1-2 UD-3 UD-3'), ['1-2 1-2 1-2', 'UD-3', 'UD-3']);
  });

  it('is blamed on the very card that was the last anchor', () => {
    const start = positionFrom('KC QC | TC JC', { up: '9C', down: 'AC' });
    const { anchor } = causeOf(start, words('1-2 1-2'), { kind: 'noAnchor', suits: ['C'] });
    assert.equal(makeCard(anchor), 'KC');
  });
});

describe('a chain', () => {
  const rows = [
    [
      'takes cards from any fan, as they are uncovered',
      '4C 2C | 5C 3C | 9C',
      { rotations: 3 },
      '1-UC 2-UC 1-UC 2-UC',
    ],
    ['stops at a choice of twins', '2C | 3C | 9C 3C', { rotations: 3 }, '1-UC'],
    ['stops at a choice of foundations', '3C 2C', { down: '4C', rotations: 3 }, '1-UC'],
    ['stops before a last anchor', 'KC | QC | 2C AC', { up: 'JC', down: '3C' }, '2-UC'],
    ['takes an anchor that is the last card', 'KC | QC', { up: 'JC', down: 'AC' }, '2-UC 1-UC'],
  ];
  for (const [name, row, setup, expected] of rows)
    it(name, () => assert.deepEqual(chainTo(positionFrom(row, setup), 'UC'), words(expected)));

  it('is one gesture only as a whole', () => {
    const position = positionFrom('2C | 3C | 4C', { rotations: 3 });
    assert.deepEqual(cut(position, '1-UC 2-UC 3-UC'), ['1-UC 2-UC 3-UC']);
    assert.deepEqual(cut(position, '1-UC 2-UC R'), ['1-UC', '2-UC', 'R']);
  });
});

describe('a step of several cards', () => {
  const position = positionFrom('JD TD 9D 8D 7D | 6D | 2D | 3D', { rotations: 3 });
  const rows = [
    ['1-2 1-2', 'the run 7♦ 8♦ from fan 1 onto the 6♦ in fan 2'],
    ['1-2 1-2 1-2 1-2', 'a run of 4 (7♦ to 10♦) from fan 1 onto the 6♦ in fan 2'],
    ['3-UD 4-UD', '2♦ from fan 3 to the up foundation, with a chain to the 3♦'],
  ];
  for (const [step, told] of rows)
    it(`is told as ${told}`, () => assert.equal(describeAction(actionOf(position, words(step)), 'en'), told));
});

describe('gathering a line', () => {
  it('brings a chain together across the moves that prepare it', () => {
    assert.deepEqual(gathered(words('1-UC 2-3 2-UC')), [['2-3'], ['1-UC', '2-UC']]);
    assert.deepEqual(gathered(words('1-UC R 2-UC')), [['1-UC'], ['R'], ['2-UC']]);
  });

  it('leaves every card where the line left it', () => {
    for (let deal = 1; deal <= 60; deal++) {
      const { start, steps, position } = randomGame(deal, 100, 3);
      const line = gathered(steps.flat()).flat();
      assert.deepEqual(playAll(start, line), position);
      assert.deepEqual(stepsOf(start, line).flat(), line);
    }
  });
});

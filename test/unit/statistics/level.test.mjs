import assert from 'node:assert/strict';
import { levelAfter } from '../../../src/statistics/level.ts';

const GRADES = { e: 'easy', m: 'medium', h: 'hard' };
const OUTCOMES = { '+': 'won', '-': 'unfinished', '?': 'helped' };
const read = (text) =>
  (text.match(/\S+/g) ?? []).map(([grade, sign]) => ({ difficulty: GRADES[grade], outcome: OUTCOMES[sign] }));

describe('the level that follows results', () => {
  for (const [what, results, level] of [
    ['starts at easy', '', 'easy'],
    ['rises after three wins in a row', 'e+ e+ e+', 'medium'],
    ['counts again after a loss', 'e+ e+ e- e+ e+', 'easy'],
    ['does not rise by help, or by deals with no grade', 'e+ e+ e? x+', 'easy'],
    ['goes on counting after a win with help', 'e+ e? e+ e+', 'medium'],
    ['does not rise by wins below it', 'e+ e+ e+ e+ e+ e+', 'medium'],
    ['counts wins above it, and no losses there', 'h+ h- m- m+ e+', 'medium'],
    ['stays after one loss', 'e+ e+ e+ m- m+ m-', 'medium'],
    ['falls after two losses in a row', 'e+ e+ e+ m- m-', 'easy'],
    ['stops at hard', 'e+ e+ e+ m+ m+ m+ h+ h+ h+', 'hard'],
    ['stops at easy', 'e- e- e- e- e+ e+ e+', 'medium'],
  ]) {
    it(what, () => assert.equal(levelAfter(read(results)), level));
  }
});

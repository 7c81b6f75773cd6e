import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { MAX_SHUFFLE, longestShuffle } from '../../../scripts/lib/puzzles/endgame.mjs';
import { levelOf, lineOf, patternOf, scoreOf } from '../../../scripts/lib/puzzles/maker.mjs';
import { readRecords } from '../../../scripts/lib/puzzles/records.mjs';
import { solveQuickly } from '../../../scripts/lib/puzzles/traps.mjs';
import { makeCard } from '../../../src/engine/cards.ts';
import { stepsOf } from '../../../src/engine/gestures.ts';
import { cardsLeft } from '../../../src/engine/position.ts';
import { playAll, wins } from '../../../src/engine/rules.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { PUZZLE_COUNT, dailyPuzzleOf, listPuzzles, puzzleAt } from '../../../src/puzzles/catalog.ts';
import { LEVELS, THEMES } from '../../../src/puzzles/puzzle.ts';
import { describeIdea, themeName } from '../../../src/text/ideas.ts';
import { LANGUAGES } from '../../../src/text/language.ts';

/** When the list grows, add a row. Never change one. */
const RELEASED = [{ count: 1000, digest: '3d9cf6a21cb9cc3b' }];

const digestOf = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);

describe('the puzzles', function () {
  this.timeout(60_000);
  let puzzles;
  before(() => {
    puzzles = readRecords().map((record, index) => ({ ...record, ...puzzleAt(index + 1) }));
    assert.equal(puzzles.length, PUZZLE_COUNT);
  });

  it('keep their numbers', () => {
    const meaningOf = ({ start, theme, level, keyCard }) =>
      [makePosition(start), theme, level, keyCard === undefined ? '' : makeCard(keyCard)].join();
    for (const { count, digest } of RELEASED)
      assert.equal(digestOf(puzzles.slice(0, count).map(meaningOf)), digest);
    for (const number of [0, -1, 1.5, NaN, PUZZLE_COUNT + 1]) assert.equal(puzzleAt(number), undefined);
  });

  it('are small, are won in a few gestures, and have the level that their win gives', () => {
    for (const { number, start, win, lead, level } of puzzles) {
      const line = win.split(' ');
      const steps = stepsOf(start, line);
      assert.ok(wins(start, line), `puzzle ${number}`);
      assert.ok(cardsLeft(start) <= 30 && steps.length <= 25, `puzzle ${number}`);
      assert.ok(longestShuffle(steps) <= MAX_SHUFFLE, `puzzle ${number}`);
      assert.equal(levelOf(scoreOf(start, steps.slice(0, lead))), level, `puzzle ${number}`);
    }
  });

  it('are won by the solver, which proves the natural move lost', () => {
    for (const { number, start, trap } of puzzles) {
      const verdicts = [start, playAll(start, trap.split(' '))].map(
        (position) => solveQuickly(position).verdict,
      );
      assert.deepEqual(verdicts, ['winnable', 'lost'], `puzzle ${number}`);
    }
  });

  it('fill every theme and level, with no two alike', () => {
    const countOf = (kind) =>
      listPuzzles().filter(({ theme, level }) => theme === kind || level === kind).length;
    assert.ok(PUZZLE_COUNT >= 1000);
    for (const theme of THEMES) assert.ok(countOf(theme) >= 80, theme);
    for (let level = 1; level <= LEVELS; level++) assert.ok(countOf(level) >= 60, `level ${level}`);
    assert.equal(new Set(puzzles.map(patternOf)).size, PUZZLE_COUNT);
  });

  it('are written as the lines that they came from, each under its number', () => {
    for (const [index, puzzle] of puzzles.entries())
      assert.deepEqual([puzzle.number, lineOf(puzzle)], [index + 1, puzzle.line]);
  });

  it('have a name for their theme and a sentence for their idea', () => {
    for (const language of LANGUAGES) {
      assert.equal(new Set(THEMES.map((theme) => themeName(theme, language))).size, THEMES.length);
      for (const puzzle of puzzles) {
        assert.ok(puzzle.keyCard !== undefined || puzzle.theme === 'rotation');
        assert.match(describeIdea(puzzle, language), /^[A-Z](?!.*undefined).*\.$/);
      }
    }
  });

  it('give each date one of a middle level, with no repeat in 600 days', () => {
    const dateOf = (day) =>
      Number(new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10).replaceAll('-', ''));
    const numbers = Array.from({ length: 600 }, (_, day) => dailyPuzzleOf(dateOf(day + 1)));
    assert.equal(new Set(numbers).size, numbers.length);
    assert.deepEqual(new Set(numbers.map((number) => puzzles[number - 1].level)), new Set([2, 3, 4]));
    assert.equal(digestOf(numbers), 'a6b4182690d910e6');
  });
});

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { positionsAlong, solveSoon } from '../../../scripts/lib/puzzles/games.mjs';
import { lineOf } from '../../../scripts/lib/puzzles/line.mjs';
import { linesAfter } from '../../../scripts/lib/puzzles/maker.mjs';
import { ratingOfWin } from '../../../scripts/lib/puzzles/rating.mjs';
import { addDays } from '../../../src/engine/days.ts';
import { stepsOf } from '../../../src/engine/gestures.ts';
import { cardsHome, cardsLeft, keyOf } from '../../../src/engine/position.ts';
import { playAll, wins } from '../../../src/engine/rules.ts';
import { makePosition } from '../../../src/notation/write.ts';
import { dailyPuzzleOf } from '../../../src/puzzles/daily.ts';
import { fieldIn } from '../../../src/puzzles/line.ts';
import { CATALOG, LINES } from '../../../src/puzzles/lists.ts';
import { KINDS, PUZZLE_COUNT, THEMES } from '../../../src/puzzles/puzzle.ts';
import { themeName } from '../../../src/text/ideas.ts';
import { LANGUAGES } from '../../../src/text/language.ts';

/** When the list grows, add a row. Never change one. */
const RELEASED = [
  { count: 1000, digest: '5c58032ca4fd4f3d' },
  { count: 3000, digest: 'ffb082c92a4b975a' },
];

const digestOf = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const dailiesFrom = (first, days) =>
  Array.from({ length: days }, (_, day) => dailyPuzzleOf(addDays(first, day)));

describe('the puzzles', () => {
  let puzzles;
  const ofKind = (wanted) => puzzles.filter(({ kind }) => kind === wanted);
  before(() => (puzzles = LINES.map((_, index) => CATALOG.at(index + 1))));

  it('keep their numbers', () => {
    assert.equal(puzzles.length, PUZZLE_COUNT);
    for (const { count, digest } of RELEASED)
      assert.equal(digestOf(puzzles.slice(0, count).map(({ start }) => makePosition(start))), digest);
    for (const number of [0, -1, 1.5, NaN, PUZZLE_COUNT + 1]) assert.equal(CATALOG.at(number), undefined);
    assert.equal(new Set(puzzles.map(({ start }) => keyOf(start))).size, PUZZLE_COUNT);
  });

  it('are written as the lines that they came from, each under its number', () => {
    for (const [index, line] of LINES.entries())
      assert.equal(lineOf({ ...puzzles[index], number: index + 1, game: fieldIn(line, 'game') }), line);
    for (const [kind, count] of Object.entries(KINDS)) assert.equal(ofKind(kind).length, count);
  });

  it('have solutions whose steps are each one gesture of the table', () => {
    for (const { number, start, steps } of puzzles)
      for (const [at, position] of positionsAlong(start, steps.slice(0, -1)).entries())
        assert.equal(stepsOf(position, steps[at]).length, 1, `puzzle ${number}`);
  });

  it('of the kind win are won by their solution, and lost by the natural move', () => {
    const rows = readFileSync(new URL('../../fixtures/puzzles.tsv', import.meta.url), 'utf8').match(/.+/g);
    assert.equal(rows.length, KINDS.win);
    for (const [number, lead, trap] of rows.map((row) => row.split('\t'))) {
      const puzzle = puzzles[number - 1];
      const { start, steps, rating } = puzzle;
      assert.ok(
        wins(start, steps.flat()) && cardsLeft(start) <= 30 && steps.length <= 25,
        `puzzle ${number}`,
      );
      const verdicts = [start, playAll(start, trap.split(' '))].map((at) => solveSoon(at, 10).verdict);
      assert.deepEqual(verdicts, ['winnable', 'lost'], `puzzle ${number}`);
      if (number % 100 === 0) assert.equal(ratingOfWin(puzzle, Number(lead)), rating);
    }
  });

  it('of the kind home bring a card home in 2 to 7 gestures, with no rotation', () => {
    for (const { number, start, steps } of ofKind('home')) {
      const line = steps.flat();
      assert.ok(steps.length >= 2 && steps.length <= 7 && !line.includes('R'), `puzzle ${number}`);
      assert.ok(cardsHome(playAll(start, line)) > cardsHome(start), `puzzle ${number}`);
    }
  });

  it('of the kind rotation end with their only rotation, within 7 gestures', () => {
    for (const { number, start, steps } of ofKind('rotation')) {
      assert.deepEqual([start.rotations, steps.at(-1)], [1, ['R']], `puzzle ${number}`);
      assert.ok(steps.length >= 2 && steps.length <= 7, `puzzle ${number}`);
    }
  });

  it('from full tables are short, and of many themes', () => {
    const short = puzzles.slice(KINDS.win);
    assert.ok(median(short.map(({ steps }) => steps.length)) <= 6);
    assert.ok(median(short.map(({ start }) => cardsLeft(start))) >= 35);
    for (const theme of THEMES) {
      assert.ok(short.filter((puzzle) => puzzle.theme === theme).length <= short.length / 4, theme);
      assert.ok(
        puzzles.some((puzzle) => puzzle.theme === theme),
        theme,
      );
    }
    for (const language of LANGUAGES)
      assert.equal(new Set(THEMES.map((theme) => themeName(theme, language))).size, THEMES.length);
  });

  it('are made again the same, from wherever their list was left', () => {
    for (const kind of ['home', 'rotation']) {
      const lines = LINES.filter((line) => fieldIn(line, 'kind') === kind);
      assert.equal(linesAfter(kind, []).next().value, lines[0]);
      // A change to the solver can alter what comes next, so the maker is compared with itself here.
      const [first, second] = linesAfter(kind, lines.slice(0, 40));
      assert.equal(linesAfter(kind, [...lines.slice(0, 40), first]).next().value, second);
    }
  });

  it('keep the daily puzzles of the dates up to 2026, and then draw on all kinds, with no repeat in 900 days', () => {
    assert.equal(digestOf(dailiesFrom(20250101, 730)), '124a4c68a987b2d0');
    const later = dailiesFrom(20270101, 900);
    assert.equal(digestOf(later), '251d48f60b97b13d');
    assert.equal(new Set([...later, ...dailiesFrom(20260101, 365)]).size, 900 + 365);
    assert.equal(new Set(later.slice(0, 7).map((number) => puzzles[number - 1].kind)).size, 3);
  });
});

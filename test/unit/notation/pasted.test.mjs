import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dealPosition } from '../../../src/engine/deal.ts';
import { parseGame } from '../../../src/notation/read.ts';
import { makeGame, makePosition } from '../../../src/notation/write.ts';
import { freshGame } from '../../../src/play/records.ts';
import { LANGUAGES } from '../../../src/text/language.ts';
import { describeProblem } from '../../../src/text/notation.ts';
import { puzzleResultLine } from '../../../src/text/puzzles.ts';
import { resultLine } from '../../../src/text/sharing.ts';
import { gameAfter, randomGame } from '../../support/positions.mjs';
import { AFTER, BEFORE, DOUBTFUL, PREFIXES, REMARKS } from './chat.mjs';

/** The game as it is written, or the reason for refusing the text. */
function read(text) {
  const { game, problem } = parseGame(text);
  return game ? makeGame(game) : problem.reason;
}

const dealt = (deal, rotations, moves = []) =>
  makeGame(gameAfter(dealPosition(deal, rotations), moves, deal));
const prefixed = (text, prefix) => text.replace(/^/gm, prefix);
const LINK = 'vscode://someone.crescent-solitaire';
const PLAYED = 'deal: 5\nmoves: R 8-1';
const ROWS = makePosition(dealPosition(9))
  .replace(/^\d+: /gm, '')
  .split('\n')
  .slice(3)
  .join('\n');
const FRESH = makeGame(gameAfter(dealPosition(9), []));

describe('a pasted game', () => {
  const games = [PLAYED, 'deal: 12345', dealt(12345, 1).trim(), makeGame(randomGame(7, 30)).trim()];
  const forEach = (additions, add) => {
    for (const game of games)
      for (const each of additions) assert.equal(read(add(game, each)), read(game), add(game, each));
  };

  it('may have a prefix on its first line', () => forEach(PREFIXES, (game, prefix) => prefix + game));
  it('may have a prefix on every line', () => forEach(PREFIXES, prefixed));
  it('may follow a header', () => forEach(BEFORE, (game, before) => `${before}\n${game}`));
  it('may be followed by a signature or a footer', () => forEach(AFTER, (game, after) => game + after));

  it('may be followed by remarks, from anyone', () => {
    for (const start of ['\n', '\n\n', '\nUgo: ', '\n[10:33] Ugo: '])
      forEach(REMARKS, (game, remark) => game + start + remark);
  });

  it('may have a remark between two lines of moves', () => {
    for (const remark of [...REMARKS, 'Why not', 'Have you tried'])
      for (const gap of ['\n', '\n\n'])
        for (const more of ['R', 'R R']) {
          const text = `${PLAYED}${gap}${remark}\n${more}`;
          assert.equal(read(text), dealt(5, 3, ['R', '8-1', ...more.split(' ')]), text);
        }
    assert.equal(read('deal: 5\nmoves:\nThanks\nR\n8-1'), dealt(5, 3, ['R', '8-1']));
  });

  it('is the same game or a refusal, whatever stands round it', () => {
    const texts = Array.from({ length: 12 }, (_, i) => makeGame(randomGame(i + 1, 3 * i, i % 5)).trim());
    const forms = [
      (text) => text,
      (text) => text.replace(/^(?:up|down|\d+):.*\n?/gm, '').trim(),
      (text) => text.replace(/(?<=moves:.*)((?: \S+){4}) /g, '$1\n'),
    ];
    const additions = fc.record({
      text: fc.constantFrom(...texts),
      form: fc.constantFrom(...forms),
      prefix: fc.constantFrom('', ...PREFIXES),
      onAll: fc.boolean(),
      before: fc.subarray(BEFORE, { maxLength: 2 }),
      after: fc.shuffledSubarray([...AFTER, ...DOUBTFUL], { maxLength: 3 }),
      quoting: fc.constantFrom('', '> ', '>> '),
    });
    let same = 0;
    const holds = ({ text, form, prefix, onAll, before, after, quoting }) => {
      const body = onAll ? prefixed(form(text), prefix) : prefix + form(text);
      const pasted = prefixed([...before, body].join('\n') + after.join(''), quoting);
      const { game } = parseGame(pasted);
      if (game) assert.equal(makeGame(game).trim(), text, pasted);
      if (game) same++;
    };
    fc.assert(fc.property(additions, holds), { seed: 15, numRuns: 1000 });
    assert.ok(same > 500, `only ${same} were read`);
  });

  it('keeps a rotation that belongs to its moves', () => {
    for (const moves of [
      'R 8-1\nR',
      'R 8-1\n\nR',
      'R 8-1\nR.',
      '\n\n- R\n\n- 8-1\n\n- R',
      'R 8-1 R.',
      '\nR\n8-1\nR.',
      '\n\nR\n\n8-1\n\nR',
      'R 8-1\nR\n\nR.',
    ])
      assert.equal(read(`deal: 5\nmoves: ${moves}`), dealt(5, 3, ['R', '8-1', 'R']), moves);
  });

  it('is refused where a line may or may not be its moves', () => {
    for (const after of ['\n\n- R', '\n\nHave fun\n\nR', '\nWarmly,\nR'])
      assert.equal(read(PLAYED + after), 'initialOrRotation');
    for (const after of ['\n[10:33] Ugo: R', '\nUgo 10:33\nR R', '\nugo — Today at 10:33\nR R'])
      assert.equal(read(PLAYED + after), 'movesApart', after);
  });
});

describe('a pasted number, link or result', () => {
  it('names a deal', () => {
    for (const deal of [5, 17, 12345])
      for (const form of [
        ...['N', '#N', 'N.', 'Partita N', 'partita n. N', 'Deal N', 'Game #N', 'Try deal N!', 'N\n\nR.'],
        ...['[10:32, 25/12/2026] Anna: N', 'Anna  10:32 AM\nN', 'Subject: deal N', 'Crescent, partita N'],
        ...['L/deal/N', 'Look: <L/deal/N>.', '[this](L/deal/N)', 'cursor://a.crescent-solitaire/deal/N/'],
      ]) {
        const text = form.replace(/N\b/, deal).replace('L/', `${LINK}/`);
        assert.equal(read(text), dealt(deal), text);
      }
  });

  it('takes the rotations of a link, or a limit in words', () => {
    for (const text of [
      `${LINK}/deal/7?rotations=1`,
      `${LINK}/deal/7?rotations%3D1, good luck`,
      `Deal 7\n${LINK}/deal/7?rotations=1`,
      'deal 7\none rotation only',
      'deal 7, only 1 rotation',
      'deal 7 with one rotation only',
      'Partita 7\ncon una sola rotazione',
    ])
      assert.equal(read(text), dealt(7, 1), text);
    assert.equal(read('deal 7\nsenza rotazioni'), dealt(7, 0));
  });

  it('gives the game of a result line, whatever rotations were used', () => {
    for (const language of LANGUAGES)
      for (const origin of ['daily', 'numbered'])
        for (const rotations of [1, 3, 9]) {
          const record = freshGame(gameAfter(dealPosition(20261225, rotations), ['R'], 20261225), origin);
          const line = resultLine(record, { isPractice: true }, language);
          for (const prefix of ['', ...PREFIXES])
            assert.equal(read(prefix + line), dealt(20261225, rotations), prefix + line);
        }
  });

  it('gives a daily deal with the rotations of its link, whatever is said after it', () => {
    const result = '🌙 Crescent daily 2026-12-25: won in 4:07 · 142 moves · 2 rotations (par 1)';
    for (const text of [result, `${LINK}/deal/20261225`])
      for (const remark of ['', ...REMARKS]) {
        const { game, rotationsFrom } = parseGame(`${text}\n${remark}`);
        assert.deepEqual([game?.deal, game?.start.rotations, rotationsFrom], [20261225, 3, 'link'], remark);
      }
  });

  it('never takes a puzzle for a deal', () => {
    const lines = LANGUAGES.map((language) =>
      puzzleResultLine({ number: 412, rating: 1350 }, { slips: 1 }, [], language),
    );
    for (const text of [
      ...lines,
      '🌙 Crescent puzzle 412 (level 3): solved · 1 wrong turn',
      `${LINK}/puzzle/412`,
      '…/puzzle/412',
      'Puzzle #412',
      'problema: 412',
    ])
      for (const prefix of ['', ...PREFIXES])
        assert.deepEqual(parseGame(prefix + text).problem, { reason: 'puzzle', puzzle: 412 }, prefix + text);
  });

  it('gives way to the notation', () => {
    assert.equal(read(`Harder than deal 6!\n${LINK}/puzzle/3\ndeal: 5`), dealt(5));
  });

  it('is refused where it leaves a doubt', () => {
    for (const [text, reason] of [
      [`${LINK}/deal/7\n${LINK}/deal/8`, 'twoGames'],
      [`${LINK}/deal/123\n45`, 'twoGames'],
      [`${LINK}/deal/123…`, 'badLink'],
      [`${LINK}/deal/7?rotations=10`, 'badLink'],
      ['🌙 Crescent deal 7: won in 4:07 · 142 moves · 5 rotations', 'missingLine'],
      ['deal 7\ntwo rotations', 'unclearRotations'],
      ['Call me on\n3331234567', 'noGame'],
      ['Puzzle\n#412', 'noGame'],
      ['Puzzle:\n412', 'noGame'],
      ['deal 7\nsingle-rotation game', 'unclearRotations'],
      [`${PLAYED}\nR R 10:32`, 'notAMove'],
      ['5:', 'missingLine'],
    ]) {
      assert.equal(read(text), reason, text);
      for (const language of LANGUAGES)
        assert.doesNotMatch(describeProblem(parseGame(text).problem, language), /undefined/);
    }
  });
});

describe('rows with no labels', () => {
  it('are a fresh deal', () => {
    for (const head of ['', 'Founds: C-A D-A H-A S-A\n', 'Foundations: C-A D-A H-A S-A C-K D-K H-K S-K\n'])
      for (const prefix of ['', ': ', '> ']) assert.equal(read(head + prefixed(ROWS, prefix)), FRESH);
    assert.equal(read(`Deal 9\n${ROWS}`), dealt(9));
  });

  it('are refused in any other shape', () => {
    for (const text of [ROWS.slice(18), ROWS.slice(3), `${ROWS}\n${ROWS}`, `Founds: C-5\n${ROWS}`])
      assert.equal(read(text), 'notFreshRows', text);
  });
});

import assert from 'node:assert/strict';
import { dealPosition } from '../../../src/engine/deal.ts';
import { MAX_BYTES, MAX_MOVES, TOO_LARGE, parseGame } from '../../../src/notation/read.ts';
import { makeGame, makePosition } from '../../../src/notation/write.ts';
import { gameAfter, randomGame } from '../../support/positions.mjs';
import { ENDGAME, utf16, withSymbols } from './samples.mjs';

function read(input) {
  const { game, problem } = parseGame(input);
  assert.equal(problem, undefined);
  return game;
}

const eachLine = (text, change) => text.trimEnd().split('\n').map(change).join('\n');
const inMoves = (text, change) => text.replace(/(?<=moves: ).*/, change);
const betweenCards = (text, separator) => text.replace(/(?<=[CDHS]) (?=[2-9ATJQK][CDHS])/g, separator);
const typeset = (text) => withSymbols(text, '♣♦♥♠').replaceAll('-', '–');

const FORMS = {
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
  '10 for T': (text) => text.replaceAll('T', '10'),
  'suit symbols': (text) => withSymbols(text, '♣♦♥♠'),
  'outlined suit symbols': (text) => withSymbols(text, '♧♢♡♤'),
  'emoji suits': (text) =>
    withSymbols(
      text,
      [...'♣♦♥♠'].map((suit) => `${suit}\ufe0f`),
    ),
  'a space before the symbol': (text) => withSymbols(text, [' ♣', ' ♦', ' ♥', ' ♠']).replaceAll('T', '10'),
  'symbols in foundation names': (text) => inMoves(text, (moves) => moves.replaceAll('C', '♣')),
  commas: (text) => text.replace(/(?<!:) /g, ', '),
  semicolons: (text) => text.replace(/(?<!:) /g, ';'),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'extra spaces': (text) => eachLine(text, (line) => `   ${line.replaceAll(' ', '   ')}  `),
  'nothing between cards': (text) => betweenCards(text, ''),
  'dashes between cards': (text) => betweenCards(text, ' - '),
  'no space after the colon': (text) => text.replaceAll('T', '10').replaceAll(': ', ':'),
  'a space before the colon': (text) => text.replaceAll(':', ' :'),
  'equals signs': (text) => text.replaceAll(':', ' ='),
  'no colons': (text) => text.replaceAll(':', ''),
  'spreadsheet rows': (text) => eachLine(text, (line) => `${line.replace(':', '').replaceAll(' ', ',')},,`),
  'quoted lines': (text) => eachLine(text, (line) => `"${line}"`),
  'fans called fans': (text) => text.replace(/^\d/gm, 'Fan $&'),
  'padded fan numbers': (text) => text.replace(/\b\d(?=[:-])/g, '0$&'),
  'Italian labels': (text) => text.replace('rotations', 'Rotazioni').replace('moves', 'Mosse'),
  'empty lines': (text) => `\n\n${text.replaceAll('\n', '\n \n')}`,
  'no final line break': (text) => text.trimEnd(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'lone CR': (text) => text.replaceAll('\n', '\r'),
  'line breaks lost': (text) => text.replaceAll('\n', ' '),
  'zero-width characters': (text) => [...text].join('\u200b'),
  'full-width characters': (text) =>
    text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  'colour codes': (text) => eachLine(text, (line) => `\u001b[1;32m${line}\u001b[0m`),
  'a BOM in a string': (text) => `\ufeff${text}`,
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${typeset(text)}`),
  'UTF-16LE with a BOM': (text) => utf16(`\ufeff${typeset(text)}`),
  'UTF-16BE with a BOM': (text) => utf16(`\ufeff${typeset(text)}`).swap16(),
  'UTF-16LE without a BOM': (text) => utf16(`Perché\r\n${text.replaceAll('-', '–')}`),
  'UTF-16BE without a BOM': (text) => utf16(`Perché\r\n${text.replaceAll('-', '–')}`).swap16(),
  'Windows-1252': (text) =>
    Buffer.from(`Perché\n${text.replaceAll('-', '\x96').replaceAll(' ', '\xa0')}`, 'latin1'),
  'Windows-1252 with quotes and spaced dashes': (text) =>
    Buffer.from(
      eachLine(text, (line) => `\x93${line.replaceAll('-', ' \x97 ')}\x94`),
      'latin1',
    ),
  'Windows-1252 with bullets and plain dashes': (text) =>
    Buffer.from(
      eachLine(text, (line) => `\x95 ${line} `.replaceAll(' ', '\xa0')),
      'latin1',
    ),
  'a Markdown heading and a rule': (text) => `# My game\n-----\n${text}`,
  'a closing remark': (text) => `${text}\nTell us what you think!\n25/12/2026 12:30`,
  'a code fence in a message': (text) => `Look:\n\`\`\`text\n${text}\`\`\`\nI tried 3-UC next, with no luck.`,
  'a code fence on the same lines': (text) => `\`\`\`${text.trimEnd()}\`\`\``,
  'chat quoting': (text) => eachLine(text, (line) => `> > ${line}`),
  'bullets and bold labels': (text) => eachLine(text, (line) => `- **${line.replace(':', ':**')}`),
  comments: (text) => eachLine(text, (line) => `${line} # note\n// is 3-UC any better?`),
  'lines in reverse': (text) => text.split('\n').reverse().join('\n'),
  'empty fans left out': (text) => text.replace(/^\d+:\n/gm, ''),
  'empty fans marked': (text) => text.replace(/^4:$/m, '4: -').replace(/^5:$/m, '5: (empty)'),
  'foundations in another order': (text) => text.replace(/up: (..) (.*)/, 'up: $2 $1'),
  'a move a line': (text) => inMoves(text, (moves) => `\n${moves.replaceAll(' ', '\n')}`),
  'moves wrapped after a dash': (text) => inMoves(text, (moves) => moves.replaceAll('-', '-\n')),
  'numbered moves': (text) =>
    inMoves(text, (moves) =>
      moves
        .split(' ')
        .map((move, i) => `\n${i + 1}. ${move}`)
        .join(''),
    ),
  'moves as the solver prints them': (text) => inMoves(text, (moves) => JSON.stringify(moves.split(' '))),
  'a full stop after the moves': (text) => inMoves(text, '$&.'),
};
for (const dash of ['–', '—', '\u2011', '\u2212', ' - ', ' – ', '->', ' → ']) {
  FORMS[`"${dash}" in moves`] = (text) => text.replaceAll('-', dash);
}
for (const title of [
  'Crescent solitaire',
  'Up for a challenge?',
  'Crescent: as hard as it gets',
  'Why does 3-UC lose here?',
  'Stuck with 1 rotation left',
  '5-minute puzzle',
  'Undo bug',
  'Set-up',
  '12:30 Marco',
  '2026-12-25',
]) {
  FORMS[`the title "${title}"`] = (text) => `${title}\n${text}`;
}

describe('reading the notation', () => {
  const texts = [ENDGAME, makeGame(randomGame(5, 120))];
  for (const [form, change] of Object.entries(FORMS)) {
    it(`takes ${form}`, () => {
      for (const text of texts) assert.equal(makeGame(read(change(text))), text);
    });
  }

  it('gives one step for each move, all played', () => {
    assert.deepEqual(read('deal: 5\nmoves: R 8-1'), gameAfter(dealPosition(5), ['R', '8-1'], 5));
  });

  it('takes a deal alone, or with its own rotations', () => {
    assert.deepEqual(read('deal: 5').start, dealPosition(5));
    assert.deepEqual(read('Deal #4,294,967,295').start, dealPosition(4294967295));
    assert.deepEqual(read('Deal 5\nrotations: 0\ndeal: 5'), gameAfter(dealPosition(5, 0), [], 5));
    assert.equal(read('rotations: 9\ndeal: 5').position.rotations, 9);
  });

  it('lets the layout decide, and keeps the number only for its own deal', () => {
    const layout = makePosition(dealPosition(6, 1));
    assert.deepEqual(read(`deal: 5\n${layout}`), gameAfter(dealPosition(6, 1), []));
    assert.deepEqual(read(`deal: 6\n${layout}`), gameAfter(dealPosition(6, 1), [], 6));
  });

  it('needs only the fans beside the number of their deal', () => {
    const fans = makePosition(dealPosition(6)).split('\n').slice(3).join('\n');
    assert.deepEqual(read(`deal: 6\n${fans}`), gameAfter(dealPosition(6), [], 6));
  });

  it('takes exactly 1 MB, counted in bytes, and no more', () => {
    const full = 'deal: 5\n'.padEnd(MAX_BYTES);
    for (const input of [full, Buffer.from(full)]) assert.equal(read(input).deal, 5);
    for (const input of [`${full} `, Buffer.from(`${full} `), `${full.slice(0, -1)}é`]) {
      assert.deepEqual(parseGame(input), { ok: false, problem: TOO_LARGE });
    }
  });

  it('takes exactly 100,000 moves, and no more', () => {
    const full = `${ENDGAME}${'UC-DC DC-UC '.repeat(MAX_MOVES / 2 - 1)}`.replace('1-UC 1-UC', '1-UC R');
    assert.equal(read(full).moveCount, MAX_MOVES);
    assert.deepEqual(parseGame(`${full}\nUC-DC`).problem, { reason: 'tooManyMoves', line: 22 });
  });
});

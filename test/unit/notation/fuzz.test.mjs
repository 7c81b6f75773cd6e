import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LANGUAGES } from '../../../src/text/language.ts';
import { parseGame } from '../../../src/notation/read.ts';
import { makeGame } from '../../../src/notation/write.ts';
import { describeProblem } from '../../../src/text/notation.ts';
import { randomGame } from '../../support/positions.mjs';
import { ENDGAME, utf16 } from './samples.mjs';

const DEALT = makeGame(randomGame(5, 20));
const PIECES = [
  ...'\n\r\t :=,;-–>#.[]()`0179TRUDCF♣\ufe0f\0\ud83dß',
  ...['deal', 'rotations', 'up', 'down', 'moves', 'fan', '16', '```', 'UC', '7C', '__proto__'],
];

const piece = fc.constantFrom(...PIECES);
const edit = fc.tuple(fc.nat(DEALT.length), fc.nat(6), fc.oneof(fc.constant(''), piece));
const damaged = fc
  .tuple(
    fc.constantFrom(ENDGAME, DEALT, 'deal: 5\nmoves: R 8-1\n'),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
  )
  .map(([text, edits]) =>
    edits.reduce((each, [place, cut, insert]) => {
      const at = place % (each.length + 1);
      return each.slice(0, at) + insert + each.slice(at + cut);
    }, text),
  );

/** Either a game that can be written and read again, or plain data that makes one short, harmless line. */
function assertSound(input) {
  const { game, problem } = parseGame(input);
  if (game) return assert.deepEqual(parseGame(makeGame(game)).game, game);
  assert.deepEqual(structuredClone(problem), problem);
  for (const language of LANGUAGES) {
    assert.match(describeProblem(problem, language), /^[^\p{C}[\]]{10,250}$/u);
    assert.doesNotMatch(describeProblem(problem, language), /undefined|NaN/);
  }
}

describe('the reader, fuzzed', () => {
  for (const [name, inputs] of Object.entries({
    'damaged games': damaged,
    'damaged games in UTF-16, cut anywhere': fc
      .tuple(damaged, fc.nat(900))
      .map(([text, end]) => utf16(text).subarray(0, end)),
    'jumbled pieces of the notation': fc
      .array(piece, { maxLength: 40, size: 'max' })
      .map((pieces) => pieces.join('')),
    'any text': fc.string({ unit: 'binary' }),
    'any bytes': fc.uint8Array(),
  })) {
    it(`survives ${name}`, () => fc.assert(fc.property(inputs, assertSound), { seed: 16, numRuns: 1500 }));
  }

  it('never drops moves or rotations for one slip in a label', () => {
    const text = 'deal: 5\nrotations: 2\nmoves: R 8-1\n';
    for (const label of ['rotations:', 'moves:']) {
      for (let i = 0; i < label.length; i++) {
        const [before, here, after] = [label.slice(0, i), label[i], label.slice(i + 1)];
        for (const slip of ['', 'x', ' ', here + here]) {
          const { game } = parseGame(text.replace(label, before + slip + after));
          if (game) assert.deepEqual(game, parseGame(text).game, before + slip + after);
        }
      }
    }
  });
});

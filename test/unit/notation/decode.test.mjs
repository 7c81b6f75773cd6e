import assert from 'node:assert/strict';
import { decodeText } from '../../../src/notation/decode.ts';
import { MAX_BYTES } from '../../../src/notation/read.ts';
import { utf16 } from './samples.mjs';

describe('decoding bytes', () => {
  const text = '{"perché":"7♣ 🌙"}';
  const marked = `\ufeff${text}`;

  it('reads UTF-8 and marked UTF-16, and drops the mark', () => {
    for (const bytes of [Buffer.from(text), Buffer.from(marked), utf16(marked), utf16(marked).swap16()])
      assert.equal(decodeText(bytes), text);
  });

  it('has no size limit', () => {
    assert.equal(decodeText(Buffer.alloc(2 * MAX_BYTES, 'a')).length, 2 * MAX_BYTES);
  });
});

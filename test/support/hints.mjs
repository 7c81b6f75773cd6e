import assert from 'node:assert/strict';
import { isWon, keyOf } from '../../src/engine/position.ts';

/** Follows hints for so many steps or to the win, and fails if one is a guess or a position comes round again. */
export async function followHints(seat, steps = Infinity) {
  const seen = new Set();
  while (!isWon(seat.game.position) && seen.size < steps) {
    assert.ok(!seen.has(keyOf(seat.game.position)), 'The hints circle.');
    seen.add(keyOf(seat.game.position));
    await seat.do('hint');
    assert.equal(seat.notice.tone, 'hint', seat.notice.text);
    await seat.do('hint');
  }
}

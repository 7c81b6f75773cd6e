import assert from 'node:assert/strict';

/** Fails if a part of the table overflows, in a wide font or in the editor's usual one. Simulated editor only. */
export async function assertFits(table) {
  for (const font of ['wide', 'usual']) {
    await table.window.setFont(font);
    const parts = await table.overflowing();
    assert.deepEqual(parts, [], `In the ${font} font: ${parts.join(', ')}.\n${await table.text('.bar')}`);
  }
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SUITS } from '../../../src/engine/cards.ts';

const css = readFileSync(new URL('../../../webview/cards/cards.css', import.meta.url), 'utf8');

/** On linear RGB, from Machado, Oliveira and Fernandes (2009), which Chromium's emulation also follows. */
// prettier-ignore
const VISION = {
  usual: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
};
// prettier-ignore
const TO_XYZ = [[0.434, 0.376, 0.19], [0.2126, 0.7152, 0.0722], [0.018, 0.109, 0.873]];

const times = (matrix, rgb) =>
  matrix.map((row) =>
    Math.max(
      0,
      row.reduce((sum, a, i) => sum + a * rgb[i], 0),
    ),
  );
const linear = (hex) => hex.match(/../g).map((byte) => ((parseInt(byte, 16) / 255 + 0.055) / 1.055) ** 2.4);
const inkOf = (suit) => linear(css.match(new RegExp(`four-colour .suit-${suit} {\\s+color: #(\\w{6})`))[1]);

function lab(rgb) {
  const [x, y, z] = times(TO_XYZ, rgb).map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

describe('the four-colour deck', () => {
  for (const [vision, matrix] of Object.entries(VISION)) {
    it(`keeps every two suits far apart, with vision: ${vision}`, () => {
      const seen = SUITS.map((suit) => lab(times(matrix, inkOf(suit))));
      for (const [i, a] of seen.entries()) {
        for (const [j, b] of seen.slice(0, i).entries()) {
          const distance = Math.hypot(...a.map((value, axis) => value - b[axis]));
          assert.ok(distance >= 35, `${SUITS[i]} and ${SUITS[j]}: ${distance}`);
        }
      }
    });
  }

  it('has a contrast of 4.5 on the paper', () => {
    const luminance = (rgb) => times(TO_XYZ, rgb)[1] + 0.05;
    const paper = luminance(linear(css.match(/--paper: #(\w{6})/)[1]));
    for (const suit of SUITS) assert.ok(paper / luminance(inkOf(suit)) >= 4.5, suit);
  });
});

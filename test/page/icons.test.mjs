import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { codiconsFor } from '../../scripts/lib/icons.mjs';
import { ICON_NAMES } from '../../src/protocol/icons.ts';

const WHOLE_FONT = createRequire(import.meta.url).resolve('@vscode/codicons/dist/codicon.ttf');

/** In the page: the width and the pixels of each character. */
async function draw({ family, base64, characters }) {
  document.fonts.add(await new FontFace(family, `url(data:font/ttf;base64,${base64})`).load());
  return characters.map((character) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 48, height: 48 });
    const pen = Object.assign(canvas.getContext('2d'), { font: `32px ${family}` });
    pen.fillText(character, 8, 40);
    return `${pen.measureText(character).width} ${canvas.toDataURL()}`;
  });
}

describe('the icon font', () => {
  it('draws each listed icon as the whole font does', async () => {
    const { css, font } = codiconsFor(ICON_NAMES);
    const characters = ICON_NAMES.map((name) => {
      const [, hex] = new RegExp(`\\.codicon-${name}:before \\{ content: "\\\\(\\w+)"`).exec(css);
      return String.fromCodePoint(parseInt(hex, 16));
    });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const drawnBy = (family, bytes) =>
        page.evaluate(draw, { family, base64: bytes.toString('base64'), characters });
      const ours = await drawnBy('ours', font);
      const whole = await drawnBy('whole', readFileSync(WHOLE_FONT));
      assert.deepEqual(
        ICON_NAMES.filter((_, i) => ours[i] !== whole[i]),
        [],
      );
      assert.equal(new Set(ours).size, new Set(characters).size);
    } finally {
      await browser.close();
    }
  });

  it('cannot be built with a name that is no codicon', () => {
    assert.throws(() => codiconsFor(['play', 'crescent-moon']), /no codicon "crescent-moon"/);
  });
});

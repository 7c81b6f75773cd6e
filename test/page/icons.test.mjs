import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/lib/project.mjs';
import { ICON_NAMES } from '../../src/protocol/icons.ts';
import { THEMES } from '../support/editor/themes.mjs';
import { STILL, withTable } from '../support/suite.mjs';

const svgOf = (name) =>
  readFileSync(join(root, 'node_modules/@vscode/codicons/src/icons', `${name}.svg`), 'utf8');

/** In the page: how each icon that is shown is drawn, and how its text would be. */
const shownIcons = () =>
  [...document.querySelectorAll('.codicon')]
    .filter((icon) => icon.checkVisibility())
    .map((icon) => {
      const path = icon.querySelector('path');
      const { width, height } = icon.querySelector('svg').getBoundingClientRect();
      const { color, fontSize } = getComputedStyle(icon);
      return {
        name: icon.classList[1].replace('codicon-', ''),
        outline: path.getAttribute('d'),
        sizes: [width, height].map((size) => size / parseFloat(fontSize)),
        colours: [getComputedStyle(path).fill, color],
      };
    });

describe('the icons', () => {
  const at = withTable(STILL);

  async function assertDrawnLikeText(look) {
    const icons = await at.table.frame.evaluate(shownIcons);
    assert.ok(icons.length > 10);
    for (const { name, outline, sizes, colours } of icons) {
      assert.ok(svgOf(name).includes(`d="${outline}"`), name);
      assert.ok(
        sizes.every((size) => Math.abs(size - 1) < 0.01),
        `${name}: ${sizes}`,
      );
      assert.equal(...colours, `${name} in ${look}`);
    }
  }

  it('are all codicons that take the colour of the text, and need no style that the pages forbid', () => {
    for (const name of ICON_NAMES) {
      assert.deepEqual(
        new Set(svgOf(name).match(/\b(fill|stroke|style)=".*?"/g)),
        new Set(['fill="currentColor"']),
        name,
      );
    }
  });

  it('have the size and the colour of their text in every theme', async () => {
    for (const theme of Object.keys(THEMES)) {
      await at.window.setTheme(theme);
      await assertDrawnLikeText(theme);
    }
  });

  it('have them under forced colours too', async () => {
    await at.window.page.emulateMedia({ forcedColors: 'active' });
    await assertDrawnLikeText('forced colours');
  });
});

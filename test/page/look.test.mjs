import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../../scripts/lib/files.mjs';
import { root } from '../../scripts/lib/project.mjs';
import { dealPosition } from '../../src/engine/deal.ts';
import { nextFrames } from '../support/editor/webviews.mjs';
import { THEMES } from '../support/editor/themes.mjs';
import { assertFits, unreadableCards } from '../support/fit.mjs';
import { meetingExample, slipExample, twoPlacesExample, withLongFan } from '../support/positions.mjs';
import { THEME_VARIABLES } from '../support/simulated/page-setup.mjs';
import { giveHistory, givePuzzle, openStatistics, unfold } from '../support/statistics.mjs';
import { partPlayed, takeUp } from '../support/storage.mjs';
import { STILL, withTable, withWindow } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const SIZES = [
  [420, 700],
  [900, 560],
  [1920, 1000],
  [3840, 2000],
];

const LOW_PANELS = [
  [700, 500],
  [1200, 380],
];

/** A theme changes only colours, so one is tried by every rule and the rest by those about colour. */
async function assertAccessible(window) {
  for (const [index, theme] of Object.keys(THEMES).entries()) {
    await window.setTheme(theme);
    assert.deepEqual(await window.axe(index > 0 ? COLOUR_RULES : undefined), [], theme);
  }
}

describe("the table's look", () => {
  const at = withTable(STILL);
  const running = () => at.table.frame.evaluate(() => document.getAnimations().length);

  for (const [what, position, sizes] of [
    ['a deal', dealPosition(1), [...SIZES, ...LOW_PANELS]],
    ...[1, 5, 8, 16].map((fan) => [`15 cards in fan ${fan}`, withLongFan(fan, 15), SIZES]),
  ]) {
    it(`shows every index of ${what}, with no scrolling, at ${sizes.map((size) => size.join('×')).join(', ')}`, async () => {
      const { table, window } = at;
      await table.load(position);
      for (const size of sizes) {
        await window.resizeWebview(...size);
        assert.deepEqual(await table.frame.evaluate(unreadableCards), { of: 104, unreadable: [] }, `${size}`);
        if (what === 'a deal') await assertFits(table);
        else assert.deepEqual(await table.overflowing(), [], `${size}`);
      }
    });
  }

  it('spells out a fan of 29 cards that is pointed at', async () => {
    const { table, window } = at;
    await window.resizeWebview(900, 560);
    await table.load(withLongFan(8, 29));
    await table.still();
    assert.notDeepEqual((await table.frame.evaluate(unreadableCards)).unreadable, []);
    await table.mouse.move(...(await table.spotOf('8')));
    await settles(() => table.locator('.inspector .chip').count(), 29);
  });

  it('animates a rotation, unless motion is reduced', async () => {
    const { table, editor } = at;
    await table.load(dealPosition(1));
    await table.still();
    await table.frame.evaluate(() => {
      const { animate } = Element.prototype;
      window.animated = new Set();
      Element.prototype.animate = function (...args) {
        window.animated.add(this.dataset.card && this);
        return animate.apply(this, args);
      };
    });
    const cardsAnimatedBy = async (key, rotationsLeft) => {
      await table.frame.evaluate(() => window.animated.clear());
      await table.keyboard.press(key);
      await settles(() => table.text('.rotate .count'), rotationsLeft);
      return table.frame.evaluate(() => window.animated.size);
    };
    await editor.setSettings({ 'workbench.reduceMotion': 'off' });
    assert.equal(await cardsAnimatedBy('r', '2'), 96);
    await table.still();
    await editor.setSettings({ 'workbench.reduceMotion': 'on' });
    await table.locator('body.vscode-reduce-motion').waitFor();
    assert.equal(await cardsAnimatedBy('u', '3'), 0);
    assert.equal(await running(), 0);
  });

  it('changes nothing but the lit cards when the pointer moves', async () => {
    const { table } = at;
    await table.load(dealPosition(1));
    // The last thing that the solver adds to a new game's table.
    await table.locator('.par').waitFor();
    await table.mouse.move(...(await table.spotOf('1')));
    await nextFrames(table.frame);
    await table.frame.evaluate(() => {
      window.changed = new Set();
      const note = (records) =>
        records.forEach(({ target }) =>
          window.changed.add(target.classList[0] ?? target.cloneNode().outerHTML),
        );
      new MutationObserver(note).observe(document, { subtree: true, attributes: true, childList: true });
    });
    for (const pile of ['5', '1']) {
      await table.mouse.move(...(await table.spotOf(pile)));
      await nextFrames(table.frame);
      assert.deepEqual(await table.frame.evaluate(() => [...window.changed]), ['card']);
    }
  });

  it('has a four-colour deck', async () => {
    const { table, editor } = at;
    const colours = () =>
      table
        .locator('.card-face')
        .evaluateAll((faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size);
    assert.equal(await colours(), 2);
    await editor.setSettings({ 'crescent.fourColourDeck': true });
    await settles(colours, 4);
  });

  it("has a clock that runs on from the game's time, and can be hidden", async () => {
    const { editor, window } = at;
    const record = { ...partPlayed('timed', 1), elapsedMs: (12 * 60 + 34) * 1000 };
    const openedAt = performance.now();
    const table = await takeUp(editor, window, record);
    const first = await table.seconds();
    assert.ok(first >= 754 && first <= 754 + (performance.now() - openedAt) / 1000, `${first} s are shown`);
    await settles(async () => (await table.seconds()) > first, true);
    await window.runCommand('Crescent: Toggle Clock');
    await settles(() => table.locator('.clock').count(), 0);
    await window.runCommand('Crescent: Toggle Clock');
    await table.locator('.clock').waitFor();
  });

  const states = {
    'a card in hand': async ({ table }) => {
      await table.load(meetingExample());
      await table.click('1');
      await table.says(/after 4 transfers/);
    },
    'the chooser': async ({ table }) => {
      await table.load(twoPlacesExample());
      await table.click('1', { button: 'right' });
      await table.locator('.chooser').waitFor();
    },
    'a win': async ({ table }) => {
      await table.load(twoPlacesExample());
      await table.button('Finish').click();
      await table.locator('.win').waitFor();
    },
    'a review and the keys': async ({ table, window }) => {
      await table.load(slipExample());
      await window.runCommand('Crescent: Review Game');
      await table.says(/slipped away at/);
      await window.runCommand('Crescent: Show Keys');
      await table.locator('.keys').waitFor();
    },
  };
  for (const [state, reach] of Object.entries(states)) {
    it(`has no axe violation in any theme, with ${state}`, async () => {
      await reach(at);
      await assertAccessible(at.window);
    });
  }
});

const PAGES = {
  'the statistics': async ({ editor, window }) => {
    await giveHistory(editor, 12);
    await givePuzzle(editor, { theme: 'anchor' });
    await (await unfold(await openStatistics(window))).locator('.overview').waitFor();
  },
  'How to Play': async ({ window }) => {
    await window.runCommand('Crescent: How to Play');
    await window.webview('.guide');
  },
};
for (const [page, open] of Object.entries(PAGES)) {
  describe(`the look of ${page}`, () => {
    const at = withWindow();
    it('has no axe violation in any theme', async () => {
      await open(at);
      await assertAccessible(at.window);
    });
  });
}

describe("the pages' colours", () => {
  it('are all among the variables recorded from a real editor', () => {
    const used = filesIn(join(root, 'webview'), '.css').flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/--vscode-([\w-]+)/g)].map(([, name]) => name),
    );
    assert.ok(used.length > 0);
    const missing = used.filter((name) => !(name in THEME_VARIABLES));
    assert.deepEqual(missing, [], 'Mend these names, or run scripts/record-themes.mjs.');
  });
});

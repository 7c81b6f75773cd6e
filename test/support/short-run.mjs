import assert from 'node:assert/strict';
import { play } from '../../src/engine/rules.ts';
import { until } from './editor.mjs';
import { assertWholePage } from './extension-page.mjs';
import { afterAllInput } from './keyboard.mjs';
import { wonDeal } from './lines.mjs';
import { focusSidebarWebview, sidebarVsix } from './sidebar.mjs';
import { openStatistics, recentIn } from './statistics.mjs';
import { withRealTable } from './suite.mjs';
import { openTable, settles } from './table.mjs';

const LETTERS = 'nruhcpmF';

/** Call in a `describe`: a short run through the game in a real editor. `prepare` gives options for `startEditor`. */
export function shortRun(prepare) {
  const at = withRealTable(async () => ({
    files: { 'notes.txt': '' },
    extensions: [await sidebarVsix()],
    viewport: { width: 1400, height: 900 },
    settings: { 'terminal.integrated.gpuAcceleration': 'off' },
    ...(await prepare()),
  }));
  const { start, line, after } = wonDeal(7);
  const inWorkbench = (selector) => at.window.page.locator(selector);

  it('opens the table and nothing else, though every command is warmed up', async () => {
    await settles(() => at.table.text('.facts'), /Winnable · \w+Can be won with/);
    assert.equal(await at.table.text('.moves'), '0 moves');
    assert.ok(await at.table.marksNeededCards());
    assert.equal(await inWorkbench('.tabs-container .tab').count(), 1);
    assert.equal(await inWorkbench('.quick-input-widget').isVisible(), false);
    assert.deepEqual(await at.window.notifications(), []);
  });

  it('keeps the first use of a key in order', async () => {
    await at.table.deal(7);
    await at.table.keyboard.type('rxux?r');
    await at.table.keyboard.press('Escape');
    await afterAllInput(at.table);
    await at.table.shows(start);
  });

  describe("the game's keys", () => {
    const keysAreOff = () => until('the key bindings to be off', async () => !(await at.window.takesKeys()));

    /** Back on the table, a key acts, and shows the game as it was. */
    async function assertKeysReturn() {
      const { table } = at;
      await table.locator('.felt').click({ position: { x: 8, y: 8 } });
      await table.focused();
      await table.keyboard.press('r');
      await table.shows(play(start, 'R'));
      assert.ok(await table.marksNeededCards());
      await table.keyboard.press('Control+z');
      await table.shows(start);
    }

    /** Types as if the host had not yet heard that the table lost the focus. */
    async function typeIn(focus) {
      const { keyboard } = at.table;
      const sign = inWorkbench('.statusbar-item:has-text("Pretending")');
      await focus();
      await keyboard.press('Control+Alt+F9');
      await sign.waitFor();
      assert.equal(await at.window.takesKeys(), false);
      await keyboard.type(LETTERS);
      await keyboard.press('Control+Alt+F9');
      await sign.waitFor({ state: 'detached' });
    }

    it('only type in a webview in the side bar, and work again after it', async () => {
      const box = await focusSidebarWebview(at.window);
      await keysAreOff();
      await at.table.keyboard.type(LETTERS);
      assert.equal(await box.inputValue(), LETTERS);
      await assertKeysReturn();
    });

    it('only type in the palette', async () => {
      const input = inWorkbench('.quick-input-widget input:focus');
      await typeIn(async () => {
        await at.table.keyboard.press('F1');
        await input.waitFor();
      });
      assert.equal(await input.inputValue(), `>${LETTERS}`);
      await at.window.cancelInput();
      await assertKeysReturn();
    });

    it('do nothing in the explorer', async () => {
      await typeIn(async () => {
        await inWorkbench('.activitybar .codicon-explorer-view-icon').click();
        await inWorkbench('.explorer-folders-view .monaco-list:focus').waitFor();
      });
      await assertKeysReturn();
    });

    it('only type in the terminal', async () => {
      const screen = () => inWorkbench('.xterm-rows').innerText();
      await at.window.runCommand('Terminal: Create New Terminal');
      await inWorkbench('.xterm-screen').click();
      await inWorkbench('.xterm.focus').waitFor();
      await settles(screen, /\S/);
      await at.table.keyboard.type(LETTERS);
      await settles(screen, new RegExp(LETTERS));
      await assertKeysReturn();
    });

    it('do nothing in the panel', async () => {
      await typeIn(async () => {
        await inWorkbench('.part.panel .action-label:text-is("Problems")').click();
        await inWorkbench('.markers-panel .message-box-container').click();
      });
      await assertKeysReturn();
      await at.window.runCommand('View: Toggle Panel Visibility');
    });
  });

  describe('a game and its pages', () => {
    it('plays by click and by drag, gives a hint, and has the game after a reload', async () => {
      const { window, table } = at;
      await table.still();
      await table.clickMove(line[0]);
      await table.shows(after(1));
      await table.dragMove(line[1]);
      await table.shows(after(2));
      await table.focused();
      await table.keyboard.type('hh');
      await settles(async () => (await table.text('.moves')) === '2 moves', false);
      await table.still();
      assert.deepEqual(await table.overflowing(), []);
      const piles = await table.piles();
      await window.reloadAtOnce();
      at.table = await openTable(window);
      await settles(() => at.table.piles(), piles);
    });

    it('shows the statistics and the guide', async () => {
      const statistics = await openStatistics(at.window);
      await settles(async () => (await recentIn(statistics))[0]?.[1], 'Unfinished');
      await at.window.runCommand('Crescent: How to Play');
      await (await at.window.webview('.guide')).locator('.try').first().waitFor();
    });

    it('has a page among the extensions with no broken picture or dead link', async () => {
      await assertWholePage(at.window);
    });
  });
}

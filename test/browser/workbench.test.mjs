import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { play, playAll } from '../../src/engine/rules.ts';
import { until } from '../support/editor.mjs';
import { assertWholePage } from '../support/extension-page.mjs';
import { afterAllInput, hold, pressOnLayout } from '../support/keyboard.mjs';
import { wonDeal } from '../support/lines.mjs';
import { focusSidebarWebview, sidebarVsix } from '../support/sidebar.mjs';
import { closeTabs } from '../support/storage.mjs';
import { STILL, withRealTable } from '../support/suite.mjs';
import { openTable, settles, tableIn } from '../support/table.mjs';

const LETTERS = 'nruhcpmF';
/** Ctrl+Y does not redo text on a Mac. */
const REDO = process.platform === 'darwin' ? 'Meta+Shift+z' : 'Control+y';

describe('in the workbench', () => {
  const at = withRealTable(async () => ({
    extensions: [await sidebarVsix()],
    files: { 'notes.txt': '' },
    keyBindings: [{ key: '1', command: 'crescent.rotate', when: 'crescent.tableFocused' }],
    viewport: { width: 1100, height: 720 },
    settings: {
      ...STILL.settings,
      'editor.quickSuggestions': { other: 'off' },
      'terminal.integrated.gpuAcceleration': 'off',
    },
  }));

  describe('a game from the packaged extension', () => {
    const dealNumber = async () => Number(/\d+/.exec(await at.table.text('.deal-number')));
    const { start, line, after } = wonDeal(7);

    // First, since VS Code treats the first use of a command differently.
    it('keeps keys in order, rebound or not, and takes them on a Russian layout', async () => {
      const { table } = at;
      await table.deal(7);
      await table.keyboard.type('1xux?r');
      await table.keyboard.press('Escape');
      await afterAllInput(table);
      await table.shows(start);
      await pressOnLayout(table, 'R', 'к');
      await pressOnLayout(table, 'W', 'ц');
      await table.announces(/The foundations need/);
      await table.shows(play(start, 'R'));
    });

    it('acts once for a held key, and stops a held undo at the start', async () => {
      const { table } = at;
      await table.deal(8);
      for (const key of ['r', '1']) await hold(table, key, 4);
      await afterAllInput(table);
      await table.shows(playAll(dealPosition(8), ['R', 'R']));
      await hold(table, 'u', 6);
      await afterAllInput(table);
      await table.shows(dealPosition(8));
    });

    it('is dealt by New Deal, proved winnable, and won by clicks', async () => {
      const { window, table } = at;
      const replaced = await dealNumber();
      await window.runCommand('Crescent: New Deal');
      await settles(async () => (await dealNumber()) === replaced, false);
      await settles(() => table.text('.facts'), /Winnable · (Easy|Medium|Hard)Can be won with/);
      const dealt = wonDeal(await dealNumber());
      await table.shows(dealt.start);
      await table.playQuickly(dealt.line, (move) => table.clickMove(move));
      await settles(() => table.text('.win'), new RegExp(`You won!${dealt.line.length} moves`));
    });

    it('rotates, undoes and redoes by key, once for each press', async () => {
      const { table } = at;
      const rotated = play(start, 'R');
      await table.deal(7);
      const presses = {
        r: rotated,
        u: start,
        'Control+y': rotated,
        'ControlOrMeta+z': start,
        'ControlOrMeta+Shift+z': rotated,
      };
      for (const [key, position] of Object.entries(presses)) {
        await table.keyboard.press(key);
        await table.shows(position);
      }
      await table.keyboard.type('rru');
      await table.shows(play(rotated, 'R'));
      await table.announces(/Undone/);
      assert.equal(await table.text('.moves'), '2 moves');
    });

    it('tells of a bad import in plain text', async () => {
      const { window } = at;
      await window.writeClipboard('deal: 5\nmoves: R [go](command:x)');
      await window.runCommand('Crescent: Import Game from Clipboard');
      await settles(async () => (await window.notifications()).join(), /line 2: "go" is not a move/);
      assert.equal(await window.page.locator('.notification-list-item-message a').count(), 0);
      await window.runCommand('Notifications: Clear All Notifications');
    });

    it('has a short palette, with only what can act', async () => {
      const { window, table } = at;
      await table.deal(7);
      const atStart = await window.paletteTitles('Crescent: ');
      await table.button('Rotate, 3 rotations left').click();
      await table.shows(play(start, 'R'));
      const later = await window.paletteTitles('Crescent: ');
      assert.ok(later.length <= 18, later.join());
      for (const title of ['New Deal', 'Rotate Fans', 'Undo']) assert.ok(later.includes(title), title);
      assert.deepEqual(
        later.filter((title) => !atStart.includes(title)),
        ['Review Game'],
      );
      assert.deepEqual(
        later.filter((title) => /Finish|Redo|Nudge|Copy/.test(title)),
        [],
      );
    });

    it('imports from the clipboard with the statistics in front', async () => {
      const { window } = at;
      await window.runCommand('Crescent: Statistics');
      await (await window.webview('footer')).locator('h1').click();
      await window.writeClipboard('deal: 7\nmoves: R R');
      await window.runCommand('Crescent: Import Game from Clipboard');
      at.table = await tableIn(window);
      await at.table.shows(playAll(start, ['R', 'R']));
      await at.table.deal(7);
    });

    it('opens the link that it copied', async () => {
      const { window, table } = at;
      await window.runCommand('Crescent: Share or Import…');
      await window.pick('Copy link');
      await settles(() => window.readClipboard(), /^[\w-]+:\/\/[\w.-]+\/deal\/\d+$/);
      const link = await window.readClipboard();
      await window.runCommand('Developer: Open URL');
      await window.answerInput(link.replace(/\d+$/, '99?rotations=1'));
      await window.clickButton('Open');
      await table.shows(dealPosition(99, 1));
    });

    it('is kept when the tab is hidden, moved or closed, and a command opens it again', async () => {
      const { window } = at;
      await at.table.deal(7);
      await at.table.clickMove(line[0]);
      await at.table.shows(after(1));
      const status = window.page.locator('.statusbar-item', { hasText: /Crescent \d+\/104/ });

      await window.openFile('notes.txt');
      await status.click();
      await (await tableIn(window)).shows(after(1));

      await window.runCommand('View: Move Editor into Next Group');
      await window.page.locator('.editor-group-container').nth(1).waitFor();
      await (await tableIn(window)).shows(after(1));

      await window.runCommand('View: Close Editor');
      await status.waitFor({ state: 'detached' });
      await window.runCommand('Crescent: Rotate Fans');
      await (await tableIn(window)).shows(play(after(1), 'R'));
    });

    it('reaches a lesson from the walkthrough, by way of the rules', async () => {
      const { window } = at;
      await window.runCommand('Welcome: Open Walkthrough...');
      await window.pick('Get Started with Crescent');
      await window.page.locator('.getting-started-step').getByRole('button', { name: 'How to Play' }).click();
      await (await window.webview('.guide')).locator('.try[data-lesson="closingFan"]').click();
      const table = await tableIn(window);
      await settles(() => table.text('.bar h2'), /The fan that closes/);
      await table.clickMove('8-US');
      await table.says(/That fan has closed/);
    });
  });

  describe("the game's keys", () => {
    const rotatedOnce = playAll(dealPosition(7), ['R']);
    const fileText = () => at.window.page.locator('.editor-instance .view-lines').innerText();

    async function focusTable() {
      await at.table.locator('.felt').click({ position: { x: 8, y: 8 } });
      await at.table.focused();
    }

    async function typeEveryKey() {
      await at.table.keyboard.type(LETTERS);
      for (const key of ['ControlOrMeta+z', REDO, 'ControlOrMeta+z', 'ControlOrMeta+Shift+z'])
        await at.table.keyboard.press(key);
    }

    /** Commands run in order, so once this rotation shows, any stray one would have. */
    async function assertGameUntouched() {
      await at.window.runCommand('Crescent: Rotate Fans');
      await at.table.shows(playAll(rotatedOnce, ['R']));
      assert.ok(await at.table.marksNeededCards());
      await at.window.runCommand('Crescent: Undo');
      await at.table.shows(rotatedOnce);
    }

    before(async () => {
      await closeTabs(at.window);
      await at.window.page.setViewportSize({ width: 1800, height: 1000 });
      at.table = await openTable(at.window);
      await at.table.deal(7);
      await at.table.keyboard.press('r');
      await at.table.shows(rotatedOnce);
      await at.window.runCommand('View: New Editor Group to the Right');
      await at.window.openFile('notes.txt');
    });

    beforeEach(focusTable);

    it('only type in the palette', async () => {
      await at.table.keyboard.press('F1');
      const input = at.window.page.locator('.quick-input-widget input:focus');
      await input.waitFor();
      await typeEveryKey();
      assert.match(await input.inputValue(), /^>nruhcpm/);
      await at.window.cancelInput();
      await assertGameUntouched();
    });

    it('only type in a file', async () => {
      await at.window.page.locator('.editor-instance .view-lines').click();
      await typeEveryKey();
      await settles(fileText, LETTERS);
      await assertGameUntouched();
    });

    it('undo the game, and not the file beside it', async () => {
      const before = await fileText();
      await at.table.keyboard.press('ControlOrMeta+z');
      await at.table.shows(dealPosition(7));
      assert.equal(await fileText(), before);
      await at.table.keyboard.press('ControlOrMeta+Shift+z');
      await at.table.shows(rotatedOnce);
    });

    it('only type in the search box', async () => {
      await at.window.runCommand('View: Show Search');
      const input = at.window.page.locator('.search-view textarea:focus');
      await input.waitFor();
      await typeEveryKey();
      assert.match(await input.inputValue(), /^nruhcpm/);
      await assertGameUntouched();
    });

    it('do nothing in the explorer', async () => {
      await at.window.runCommand('File: Focus on Files Explorer');
      await at.window.page.locator('.explorer-folders-view .monaco-list:focus').waitFor();
      await typeEveryKey();
      await assertGameUntouched();
    });

    it('only type in a webview in the side bar', async () => {
      const box = await focusSidebarWebview(at.window);
      await until('the key bindings to be off', async () => !(await at.window.takesKeys()));
      // A webview that is still loading may take the focus back from its own box.
      await until('the box to take a key', async () => {
        await box.click();
        await at.table.keyboard.press('0');
        return (await box.inputValue()).includes('0');
      });
      await typeEveryKey();
      await settles(() => box.inputValue(), /^0+nruhcpm/);
      await assertGameUntouched();
    });

    it('only type in the terminal', async () => {
      await at.window.runCommand('Terminal: Create New Terminal');
      // VS Code may hand the focus back to the webview that had it before the palette.
      await at.window.page.locator('.xterm-screen').click();
      await at.window.page.locator('.xterm.focus').waitFor();
      const screen = () => at.window.page.locator('.xterm-rows').innerText();
      await settles(screen, /\S/);
      await at.table.keyboard.type(LETTERS);
      await settles(screen, new RegExp(LETTERS));
      await assertGameUntouched();
    });
  });

  describe("the extension's own page", () => {
    it('has no broken picture or dead link', () => assertWholePage(at.window));
  });
});

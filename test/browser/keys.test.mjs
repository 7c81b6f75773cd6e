import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { playAll } from '../../src/engine/rules.ts';
import { withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

const LETTERS = 'nruhcpmF';

describe("the game's keys", () => {
  const at = withTable({
    files: { 'notes.txt': '' },
    viewport: { width: 1800, height: 1000 },
    settings: { 'editor.quickSuggestions': { other: 'off' }, 'terminal.integrated.gpuAcceleration': 'off' },
  });
  const rotatedOnce = playAll(dealPosition(7), ['R']);
  const fileText = () => at.window.page.locator('.editor-instance .view-lines').innerText();

  async function focusTable() {
    await at.table.locator('.felt').click({ position: { x: 8, y: 8 } });
    await at.table.focused();
  }

  async function typeEveryKey() {
    await at.table.keyboard.type(LETTERS);
    for (const key of ['Control+z', 'Control+y', 'Control+z', 'Control+Shift+z'])
      await at.table.keyboard.press(key);
  }

  /** Commands run in order, so once this rotation shows, any stray one would have. */
  async function assertGameUntouched() {
    await at.window.runCommand('Crescent: Rotate Fans');
    await at.table.shows(playAll(rotatedOnce, ['R']));
    assert.equal(await at.table.button('Coach').getAttribute('aria-pressed'), 'true');
    await at.window.runCommand('Crescent: Undo');
    await at.table.shows(rotatedOnce);
  }

  before(async () => {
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
    await at.table.keyboard.press('Control+z');
    await at.table.shows(dealPosition(7));
    assert.equal(await fileText(), before);
    await at.table.keyboard.press('Control+Shift+z');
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

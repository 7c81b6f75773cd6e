import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { afterAllInput } from '../support/keyboard.mjs';
import { playAll } from '../../src/engine/rules.ts';
import { twoPlacesExample } from '../support/positions.mjs';
import { openStatistics } from '../support/statistics.mjs';
import { STILL, withRealTable } from '../support/suite.mjs';
import { askForDeal, settles, tableIn } from '../support/table.mjs';

describe('beside a file, the table', () => {
  const at = withRealTable({
    files: { 'notes.txt': '' },
    viewport: { width: 1500, height: 800 },
    keyBindings: ['d', 'f', 's', 'w'].map((key) => ({
      key: `ctrl+k ${key}`,
      command: 'crescent.toggleClock',
    })),
    settings: { ...STILL.settings, 'editor.quickSuggestions': { other: 'off' } },
  });
  const inWorkbench = (selector) => at.window.page.locator(selector);
  const example = twoPlacesExample();
  const question = () => inWorkbench('.quick-input-widget input:focus');

  async function focusTable() {
    const felt = at.table.locator('.felt');
    // The editor may still be laying itself out, as after Zen Mode, and then takes the first click's focus away.
    await settles(async () => {
      await felt.click({ position: { x: 8, y: 8 } });
      return felt.evaluate(() => document.hasFocus());
    }, true);
    await at.table.focused();
    // The editor looks at a webview's focus only four times a second.
    await inWorkbench('.editor-group-container.active .tab.active').filter({ hasText: 'Crescent' }).waitFor();
  }

  before(async () => {
    await at.table.load(example);
    await at.window.runCommand('View: New Editor Group to the Right');
    await at.window.openFile('notes.txt');
  });
  beforeEach(focusTable);

  for (const [name, ask] of Object.entries({
    M: () => at.table.keyboard.press('m'),
    'Play Deal Number': () => askForDeal(at.window),
  })) {
    it(`leaves the keyboard in the file when the question of ${name} is left by a click there`, async () => {
      const text = inWorkbench('.editor-instance .view-lines');
      const before = await text.innerText();
      await ask();
      await question().waitFor();
      await at.editor.setSettings({ 'workbench.quickOpen.closeOnFocusLost': true });
      await text.click({ position: { x: 300, y: 500 } });
      await inWorkbench('.quick-input-widget').waitFor({ state: 'hidden' });
      await at.editor.setSettings({ 'workbench.quickOpen.closeOnFocusLost': false });
      await at.table.keyboard.type('rnf', { delay: 200 });
      await settles(() => text.innerText(), `${before.trim()}rnf`);
      await at.table.shows(example);
    });
  }

  it('has the keys again after Escape has closed a question', async () => {
    await at.table.keyboard.press('m');
    await question().waitFor();
    await at.window.cancelInput();
    await at.table.focused();
  });

  it("lets the editor's chords through with a card in hand, and moves none", async () => {
    const { table } = at;
    await table.click('2');
    for (const [index, key] of [...'dfsw'].entries()) {
      for (const each of ['Control+k', key]) await table.keyboard.press(each);
      await settles(() => table.locator('.clock').count(), index % 2);
    }
    await afterAllInput(table);
    assert.deepEqual(await table.pilesThatAre('held'), ['2']);
    await table.shows(example);
  });

  it('takes its own key straight after a shortcut that begins no chord', async () => {
    const { table } = at;
    await table.click('1');
    for (const key of ['Control+Alt+F12', 'f', 'Control+Alt+F12', 'Enter']) await table.keyboard.press(key);
    await table.shows(playAll(example, ['1-UC']));
  });

  it('lets Escape Escape end Zen Mode', async () => {
    await at.window.runCommand('View: Toggle Zen Mode');
    await inWorkbench('.part.statusbar').waitFor({ state: 'hidden' });
    await focusTable();
    for (const key of ['Escape', 'Escape']) await at.table.keyboard.press(key);
    await inWorkbench('.part.statusbar').waitFor();
  });

  it('is followed by the statistics, move by move', async () => {
    await at.table.deal(7);
    await at.table.clickMove('R');
    await inWorkbench('.editor-instance .view-lines').click();
    const page = await openStatistics(at.window);
    const latest = () => page.locator('.recent li').first().innerText();
    await settles(latest, /1 move\b/);
    await at.table.clickMove('R');
    await settles(latest, /2 moves/);
  });

  it('and its pages have one tab each after a reload, though they were hidden', async () => {
    const { window } = at;
    const tabs = async () => (await inWorkbench('.tabs-container .tab .label-name').allInnerTexts()).sort();
    await window.runCommand('View: Join All Editor Groups');
    await window.runCommand('Crescent: How to Play');
    await window.webview('.guide');
    await window.runCommand('File: Save All Files');
    await window.openFile('notes.txt');
    const before = await tabs();
    assert.equal(before.length, 4);
    await window.reload();
    await settles(tabs, before);
    await window.runCommand('Crescent: How to Play');
    await window.webview('.guide');
    await openStatistics(window);
    await window.runCommand('Crescent: Open Table');
    await (await tableIn(window)).shows(playAll(dealPosition(7), ['R', 'R']));
    await settles(tabs, before);
  });
});

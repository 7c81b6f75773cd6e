import assert from 'node:assert/strict';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

describe('the menus', () => {
  const at = withTable(STILL);
  const rows = () => at.table.text('[role=menuitem]').then((text) => text.split('\n'));

  it('keep what starts a game under New deal', async () => {
    const { table } = at;
    await table.button('More').click();
    assert.deepEqual(
      (await rows()).filter((row) => /deal|copy|import/i.test(row)),
      [],
    );
    await table.button('Deals and puzzles').click();
    await settles(async () => (await rows())[0], 'Daily deal');
    await table.keyboard.press('Enter');
    await settles(() => table.text('.deal-number'), /^Daily deal/);
    assert.equal(await table.locator('.popup').count(), 0);
  });

  it('copy a game and import it', async () => {
    const { table, editor } = at;
    await table.choose('Share or import', 'Copy game');
    await settles(() => editor.clipboard, /^deal: \d{8}/);
    editor.clipboard = 'deal: 7';
    await table.choose('Share or import', 'Import game from the clipboard');
    await settles(() => table.text('.deal-number'), 'Deal 7');
  });

  it('hold what the two pickers hold, without what cannot act', async () => {
    const { table, window } = at;
    for (const [menu, command] of [
      ['Deals and puzzles', 'Choose a Game…'],
      ['Share or import', 'Share or Import…'],
    ]) {
      await table.button(menu).click();
      const shown = await rows();
      await table.keyboard.press('Escape');
      await window.runCommand(`Crescent: ${command}`);
      const picks = (await window.quickPickItems())
        .filter(Boolean)
        .map((label) => label.replace(/^\S+ /, ''));
      await window.cancelInput();
      assert.deepEqual(picks, shown);
      assert.ok(!shown.includes('Restart this deal'));
    }
  });
});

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
});

import assert from 'node:assert/strict';
import { openStatistics, recentIn } from '../support/statistics.mjs';
import { STILL, withRealTable } from '../support/suite.mjs';
import { openTable, settles, tableIn } from '../support/table.mjs';

const SMALL = { ...STILL, viewport: { width: 1100, height: 720 } };

function itPlays(at, assertPlace) {
  it('deals a winnable game, gives hints, and keeps the game and its statistics over a reload', async () => {
    const { window, table } = at;
    await settles(() => table.text('.facts'), /Winnable · \w+Par \d/);
    await assertPlace(window);
    await table.keyboard.type('hhhhhh');
    await settles(async () => parseInt(await table.text('.moves')) >= 3, true);
    const piles = await table.piles();
    const page = await openStatistics(window);
    await settles(async () => (await recentIn(page))[0]?.[1], 'In progress');
    await window.reload();
    const restored = await openTable(window);
    await settles(() => restored.piles(), piles);
    assert.deepEqual(await window.notifications(), []);
  });
}

describe('the game in the web-worker host, in a virtual workspace', () => {
  const at = withRealTable({ ...SMALL, web: true, folder: 'tmp:/' });

  itPlays(at, async (window) => {
    assert.ok(window.page.workers().some((worker) => worker.url().startsWith('blob:')));
    assert.equal(await window.isVirtual(), true);
  });
});

describe('the game in Restricted Mode', () => {
  const at = withRealTable({ ...SMALL, restricted: true });

  itPlays(at, async (window) => {
    assert.ok(await window.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).isVisible());
    assert.equal(await window.isVirtual(), false);
  });

  it('has its commands and its table in Italian, in a window that is', async () => {
    await at.window.close();
    const window = await at.editor.openWindow({ language: 'it' });
    await window.runCommand('Crescent: Apri il tavolo');
    await (await tableIn(window)).button('Nuova partita').waitFor();
  });
});

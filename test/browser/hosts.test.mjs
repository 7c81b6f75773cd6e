import assert from 'node:assert/strict';
import { openStatistics, recentIn } from '../support/statistics.mjs';
import { withTable } from '../support/suite.mjs';
import { openTable, settles } from '../support/table.mjs';

const PLACES = {
  'in the web-worker host': {
    options: { web: true },
    isSo: (page) => page.workers().some((worker) => worker.url().startsWith('blob:')),
  },
  'in Restricted Mode': {
    options: { restricted: true },
    isSo: (page) => page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).isVisible(),
  },
  'in a virtual workspace': {
    options: { folder: 'tmp:/' },
    isSo: (page) => page.url().includes('folder=tmp'),
  },
};

for (const [place, { options, isSo }] of Object.entries(PLACES)) {
  describe(`the game ${place}`, () => {
    const at = withTable(options);

    it('deals a winnable game, gives hints, and keeps the game and its statistics over a reload', async () => {
      const { window, table } = at;
      await settles(() => table.text('.facts'), /Winnable · \w+Par \d/);
      assert.ok(await isSo(window.page));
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
  });
}

import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { until } from '../support/editor.mjs';
import { openStatistics, recentIn } from '../support/statistics.mjs';
import { STILL, withRealTable } from '../support/suite.mjs';
import { openTable, settles, tableIn } from '../support/table.mjs';

const SMALL = { ...STILL, viewport: { width: 1100, height: 720 } };

/** Deals a winnable game, plays by hints, and returns the piles once the statistics have the game. */
async function playSome({ window, table }) {
  await settles(() => table.text('.facts'), /Winnable · \w+Can be won with/);
  for (let hints = 0; hints < 3; hints++) {
    const moves = await table.text('.moves');
    await table.keyboard.type('hh');
    await settles(async () => (await table.text('.moves')) === moves, false);
  }
  const piles = await table.piles();
  const page = await openStatistics(window);
  await settles(async () => (await recentIn(page))[0]?.[1], 'Unfinished');
  return piles;
}

async function assertKept(table, piles) {
  await settles(() => table.piles(), piles);
  assert.deepEqual(await table.window.notifications(), []);
}

describe('the game in the web-worker host, in a virtual workspace', () => {
  const at = withRealTable({ ...SMALL, web: true, folder: 'tmp:/' });

  it('deals a winnable game, gives hints, and keeps the game and its statistics over a reload', async () => {
    const { window } = at;
    const piles = await playSome(at);
    assert.ok(window.page.workers().some((worker) => worker.url().startsWith('blob:')));
    assert.equal(await window.isVirtual(), true);
    await window.reload();
    at.table = await openTable(window);
    await assertKept(at.table, piles);
  });

  it('keeps a move when the page is reloaded the moment that it shows', async () => {
    const { window, table } = at;
    const before = await table.piles();
    // The last click left the pointer on the tab, whose tooltip would cover the button.
    await table.mouse.move(600, 400);
    await table.button('Undo').click();
    let piles;
    await until('the move', async () => !isDeepStrictEqual((piles = await table.piles()), before), {
      interval: 1,
    });
    await window.reloadAtOnce();
    at.table = await openTable(window);
    await assertKept(at.table, piles);
  });

  it('keeps a puzzle over a reload, and the game behind it', async () => {
    const { window, table } = at;
    const game = await table.piles();
    await table.choose('Deals and puzzles', 'Daily puzzle');
    await table.says(/^Bring every card|^Get one more|^Rotating now/);
    await table.focused();
    await table.keyboard.type('hh');
    await settles(async () => (await table.text('.moves')) === '0 moves', false);
    const puzzle = await table.piles();
    await window.reloadAtOnce();
    const again = await openTable(window);
    await assertKept(again, puzzle);
    await again.button('Go to my game').click();
    await assertKept(again, game);
  });
});

describe('the game in Restricted Mode', () => {
  const at = withRealTable({ ...SMALL, restricted: true });

  it('does the same, and has its commands and its table in Italian once the editor is', async () => {
    const { window } = at;
    const piles = await playSome(at);
    assert.ok(await window.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).isVisible());
    assert.equal(await window.isVirtual(), false);
    await window.reloadIn('it');
    await window.runCommand('Crescent: Apri il tavolo');
    const table = await tableIn(window);
    await table.button('Nuova partita').waitFor();
    await assertKept(table, piles);
  });
});

import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { playAll } from '../../src/engine/rules.ts';
import { startEditor, until } from '../support/editor.mjs';
import { closeTabs, solvedDeal } from '../support/storage.mjs';
import { STILL } from '../support/suite.mjs';
import { openTable, settles, tableIn } from '../support/table.mjs';

const ROTATIONS = 5;

describe('the game in progress', () => {
  let editor, window, table, line, start;
  let made = 0;
  const positionAfter = (count) => playAll(start, line.slice(0, count));

  before(async () => {
    const solved = solvedDeal();
    line = solved.line;
    start = dealPosition(solved.deal, ROTATIONS);
    editor = await startEditor({ ...STILL, viewport: { width: 1100, height: 720 } });
    window = await editor.openWindow();
    await editor.setSettings({ 'crescent.rotations': ROTATIONS });
    table = await openTable(window);
    await table.deal(solved.deal);
    await table.shows(start);
    // The game must keep the rules that it was dealt with.
    await editor.setSettings({ 'crescent.rotations': 1 });
    await table.clickMove(line[made++]);
  });
  after(() => editor?.stop());

  /** Plays on, leaving a move to undo and one to redo, and checks that all is there after the interruption. */
  async function survives(interrupt) {
    const earlier = await table.seconds();
    await until('the clock to run', async () => (await table.seconds()) > earlier + 1);
    await table.clickMove(line[made++]);
    await table.clickMove(line[made]);
    await table.shows(positionAfter(made + 1));
    await table.button('Undo').click();
    await table.shows(positionAfter(made));

    table = await interrupt();

    await table.shows(positionAfter(made));
    assert.ok((await table.seconds()) > earlier, 'the clock goes on from where it was');
    for (const [button, count] of [
      ['Redo', made + 1],
      ['Undo', made],
      ['Undo', made - 1],
      ['Redo', made],
    ]) {
      await table.button(button).click();
      await table.shows(positionAfter(count));
    }
    assert.deepEqual(await window.notifications(), []);
  }

  it('comes back after its tab is closed', () =>
    survives(async () => {
      await closeTabs(window);
      return openTable(window);
    }));

  // Such a reload can come before the workbench has stored its tabs, so the table may have to be opened again.
  it("comes back after the browser's own reload", () =>
    survives(async () => {
      await window.reloadAtOnce();
      return openTable(window);
    }));

  it('comes back after a reload, with its table open', () =>
    survives(async () => {
      await window.reload();
      return tableIn(window);
    }));

  it('restarts with the same cards after a reload, however often', async () => {
    for (let round = 0; round < 2; round++) {
      await table.choose('Deals and puzzles', 'Restart this deal');
      await table.shows(start);
      await table.clickMove(line[0]);
      await table.shows(positionAfter(1));
    }
    made = 1;
  });

  it('comes back after quitting, with its table open', () =>
    survives(async () => {
      await editor.restart();
      window = await editor.openWindow();
      return tableIn(window);
    }));

  it('comes back after the editor is killed', () =>
    survives(async () => {
      await editor.kill();
      await editor.restart();
      window = await editor.openWindow();
      return openTable(window);
    }));

  it('passes between two windows as they get the focus', async () => {
    const second = await editor.openWindow();
    const tables = [table, await openTable(second)];
    for (let turn = 1; turn < 5; turn++) {
      const playing = tables[turn % 2];
      await playing.window.focus();
      await playing.shows(positionAfter(made));
      await playing.clickMove(line[made++]);
      await playing.shows(positionAfter(made));
    }
    await table.deal(77);
    await second.focus();
    await settles(() => tables[1].text('.deal-number'), 'Deal 77');
    assert.deepEqual([await window.notifications(), await second.notifications()], [[], []]);
  });
});

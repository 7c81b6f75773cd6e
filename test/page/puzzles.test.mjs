import assert from 'node:assert/strict';
import { playAll } from '../../src/engine/rules.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { assertFits } from '../support/fit.mjs';
import { answerFor } from '../support/lines.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles, tableIn } from '../support/table.mjs';

describe('a puzzle in a small panel', () => {
  const at = withTable({ ...STILL, viewport: { width: 476, height: 368 } });

  it('is reached from the first table, and fits in both languages', async () => {
    const { table, editor } = at;
    await assertFits(table);
    await table.button('Daily puzzle').click();
    await settles(() => table.text('.bar h2'), /^Daily puzzle, .* · Rated \d+$/);
    await assertFits(table);
    await editor.setSettings({ 'crescent.language': 'it' });
    await table.says(/^Porta |^Se ruoti/);
    await assertFits(table);
    await editor.setSettings({ 'crescent.language': undefined });
  });

  it('keeps the marks of needed cards, which give nothing away, until the coach is off', async () => {
    const { table } = at;
    for (const isOn of [false, true]) {
      await table.choose('More', 'Coach');
      await settles(() => table.marksNeededCards(), isOn);
      await table.says(/^Bring every card|^Get one more|^Rotating now/);
    }
  });

  it('keeps the task on show above a refusal', async () => {
    const { table, window } = at;
    await window.execute('crescent.puzzle', 2600);
    await table.shows(CATALOG.at(2600).start);
    await window.execute('crescent.undo');
    await table.says(/^Rotating now loses.*\nThis is the start of the game/);
    await assertFits(table);
  });

  it('gives a tick with Next under the pointer and the keyboard on it', async () => {
    const { table, window } = at;
    const { start, steps } = CATALOG.at(1001);
    await window.execute('crescent.puzzle', 1001);
    await table.shows(start);
    await table.solve(start, steps);
    await table.locator('.reward button:focus').waitFor();
    await assertFits(table);
    assert.deepEqual(await window.axe(), []);
    await table.mouse.down();
    await table.mouse.up();
    await table.says(/^Bring every card|^Rotating now/);
  });

  it('opens by a link, survives a reload, is solved, and is shared without its moves', async () => {
    const { window, editor } = at;
    const { start } = CATALOG.at(7);
    const [first, ...rest] = answerFor(start).line;
    await window.openLink('vscode://unpublished.crescent-solitaire/puzzle/7');
    await at.table.shows(start);
    await at.table.clickMove(first);
    await at.table.shows(playAll(start, [first]));
    await window.reload();
    const table = await tableIn(window);
    await table.shows(playAll(start, [first]));
    for (const [index, move] of rest.entries()) {
      await table.dragMove(move);
      await settles(async () => parseInt(await table.text('.moves')), index + 2);
    }
    await table.says(/^Solved! /);
    await assertFits(table);
    await table.button('Copy result').click();
    await settles(() => editor.clipboard, /^🌙 Crescent puzzle 7 \(rated \d+\): solved · no wrong turn$/);
    await window.runCommand('Crescent: Copy Link');
    await settles(() => editor.clipboard, /\/puzzle\/7\b/);
    await table.button('Go to my game').click();
    await table.locator('.bar.plain').waitFor();
    assert.equal(await table.text('.moves'), '0 moves');
    assert.ok(await table.marksNeededCards());
  });
});

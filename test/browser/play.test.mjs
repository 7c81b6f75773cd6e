import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { play } from '../../src/engine/rules.ts';
import { wonDeal } from '../support/lines.mjs';
import { withTable } from '../support/suite.mjs';
import { settles, tableIn } from '../support/table.mjs';

describe('a game from the packaged extension', () => {
  const at = withTable({ files: { 'notes.txt': 'notes\n' } });
  const dealNumber = async () => Number(/\d+/.exec(await at.table.text('.deal-number')));
  const { start, line, after } = wonDeal(7);

  it('is dealt by New Deal, proved winnable, and won by clicks', async () => {
    const { window, table } = at;
    const replaced = await dealNumber();
    await window.runCommand('Crescent: New Deal');
    await settles(async () => (await dealNumber()) === replaced, false);
    await settles(() => table.text('.facts'), /Winnable · (Easy|Medium|Hard)Par \d/);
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
      'Control+z': start,
      'Control+Shift+z': rotated,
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

  it('rotates, undoes, redoes and restarts by palette', async () => {
    const { window, table } = at;
    const rotated = play(start, 'R');
    await table.deal(7);
    const commands = { 'Rotate Fans': rotated, Undo: start, Redo: rotated, 'Restart Deal': start };
    for (const [title, position] of Object.entries(commands)) {
      await window.runCommand(`Crescent: ${title}`);
      await table.shows(position);
    }
  });

  it('comes back by Undo after a stray New Deal or Restart', async () => {
    const { table } = at;
    await table.deal(7);
    for (const move of line.slice(0, 3)) await table.clickMove(move);
    await table.shows(after(3));
    await table.keyboard.press('n');
    await table.says(/Undo returns to the game you were playing/);
    await table.keyboard.press('u');
    await table.shows(after(3));
    await table.button('Restart').click();
    await table.shows(start);
    await table.button('Undo').click();
    await table.shows(after(3));
  });

  it('refuses a deal number out of range in the box itself', async () => {
    const { window, table } = at;
    await window.runCommand('Crescent: Play Deal Number…');
    await window.answerInput('4294967296');
    await settles(() => window.inputMessage(), /from 1 to 4,294,967,295/);
    await window.answerInput('4294967295');
    await table.shows(dealPosition(4294967295));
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
});

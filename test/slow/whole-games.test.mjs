import assert from 'node:assert/strict';
import { ROTATE, endsOf } from '../../src/engine/moves.ts';
import { steerTo } from '../support/keyboard.mjs';
import { wonDeal } from '../support/lines.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

describe('a whole game', () => {
  const at = withTable(STILL);

  it('is won by keys alone', async () => {
    const { table } = at;
    const { line } = wonDeal(12);
    await table.deal(12);
    for (const move of line) {
      if (move === ROTATE) await table.keyboard.press('r');
      else {
        await steerTo(table, endsOf(move).from);
        await table.keyboard.press('Space');
        await steerTo(table, endsOf(move).to);
        await table.keyboard.press('Enter');
      }
    }
    await table.announces(/You won!/);
    assert.equal(await table.text('.moves'), `${line.length} moves`);
  });

  it('is won by hints alone, on a hard deal', async () => {
    const { table, window } = at;
    await window.runCommand('Crescent: New Deal by Difficulty…');
    await window.pick('Hard');
    await settles(() => table.text('.facts'), /Winnable · HardCan be won with .*0 moves/);
    await table.focused();
    while ((await table.locator('.win').count()) === 0) {
      const moves = await table.text('.moves');
      await table.keyboard.press('h');
      await settles(() => table.text('.message.hint'), /\S: \w+.*\.$/);
      await table.keyboard.press('h');
      await settles(async () => (await table.text('.moves')) === moves, false);
    }
    assert.match(await table.text('.win'), /With help from the solver/);
  });

  it('is won by dragging', async () => {
    const { table, window } = at;
    const { line } = wonDeal(11);
    await window.resizeWebview(900, 560);
    await table.deal(11);
    await table.playQuickly(line, (move) => table.dragMove(move), 0);
    await settles(() => table.text('.win'), new RegExp(`You won!${line.length} moves`));
  });
});

import { dealPosition } from '../../src/engine/deal.ts';
import { play } from '../../src/engine/rules.ts';
import { wonDeal } from '../support/lines.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

describe('a game by its commands', () => {
  const at = withTable(STILL);
  const { start, line, after } = wonDeal(7);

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
    await table.says(/Undo returns to your unfinished game/);
    await table.keyboard.press('u');
    await table.shows(after(3));
    await table.choose('Deals and puzzles', 'Restart this deal');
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
});

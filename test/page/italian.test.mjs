import assert from 'node:assert/strict';
import {
  deadEndExample,
  meetingExample,
  positionFrom,
  slipExample,
  twoPlacesExample,
} from '../support/positions.mjs';
import { followLessons } from '../support/lessons.mjs';
import { STILL, withTable, withWindow } from '../support/suite.mjs';
import { settles, tableIn } from '../support/table.mjs';

describe('the game in Italian', () => {
  const at = withTable({ settings: { 'crescent.liveVerdict': true, ...STILL.settings } });

  it('follows its setting at once, in the table, its announcements and its errors', async () => {
    const { table, editor, window } = at;
    await table.load(twoPlacesExample());
    await editor.setSettings({ 'crescent.language': 'it' });
    await table.button('Nuova partita').waitFor();
    assert.equal(await table.locator('html').getAttribute('lang'), 'it');
    await table.clickMove('1-UC');
    await table.announces(/^Sette di fiori dal ventaglio 1 sulla base crescente\. Scopre l'otto di fiori\./);
    await window.writeClipboard('rotations: 1\n1: 7F');
    await window.runCommand('Crescent: Import Game from Clipboard');
    await settles(
      async () => (await window.notifications()).join(),
      /riga 2: «7F» sembra usare le iniziali italiane/,
    );
    await window.runCommand('Notifications: Clear All Notifications');
  });

  it('keeps an article and a full stop on the line of their card, at any width', async () => {
    const { table, editor } = at;
    await editor.setSettings({ 'crescent.language': 'it' });
    await table.load(positionFrom('2C 8C | 7C', { rotations: 2 }));
    await table.click('1', { button: 'right' });
    await table.says(/l'8♣\.$/);
    const marks = await table.frame.evaluate(() => {
      const line = document.querySelector('.message > span:last-child');
      const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      const found = [];
      // With no width, the line breaks wherever it may.
      line.style = 'flex: none; width: 0; overflow-wrap: normal';
      while (walker.nextNode()) {
        const node = walker.currentNode;
        if (node.parentElement.closest('.chip')) continue;
        for (const [chip, at] of [
          [node.previousSibling, 0],
          [node.nextSibling, node.length - 1],
        ]) {
          if (!chip?.matches?.('.chip') || !node.data[at]?.trim()) continue;
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const gap = Math.abs(range.getBoundingClientRect().y - chip.getBoundingClientRect().y);
          found.push({ mark: node.data[at], strays: gap > 8 });
        }
      }
      line.style = '';
      return found;
    });
    assert.deepEqual(marks, [
      { mark: "'", strays: false },
      { mark: '.', strays: false },
    ]);
  });

  it('calls the Shift key Maiusc in the list of keys', async () => {
    const { table, editor } = at;
    await editor.setSettings({ 'crescent.language': 'it' });
    await table.keyboard.press('?');
    await settles(() => table.text('.keys'), /Ctrl\+Maiusc\+Z.*Maiusc\+F.*scala.*catena/);
    assert.doesNotMatch(await table.text('.keys'), /Shift/);
    await table.keyboard.press('Escape');
  });

  const SIZES = [
    [420, 700],
    [810, 700],
    [900, 560],
  ];

  /** Each round starts at the size at which the last one ended. */
  async function fits() {
    for (const [index, size] of SIZES.reverse().entries()) {
      if (index > 0) await at.window.resizeWebview(...size);
      assert.deepEqual(await at.table.overflowing(), [], `${size.join('×')}: ${await at.table.text('.bar')}`);
    }
  }

  describe('fits at 420×700, 810×700 and 900×560 in a wide font', () => {
    before(async () => {
      await at.editor.setSettings({ 'crescent.language': 'it' });
      await at.window.resizeWebview(...SIZES.at(-1));
      await at.window.setFont('wide');
    });

    it('with each kind of bar', async () => {
      const { table, window } = at;
      const after = async (command, says) => {
        await window.runCommand(`Crescent: ${command}`);
        await table.says(says);
        await fits();
      };
      await table.deal(4294967295);
      await settles(() => table.text('.facts'), /Si vince/);
      await after('Hint', /dal ventaglio|Ruota/);
      await after('Preview Rotation', /porta in cima/);
      await after('Watch the Solution', /dal ventaglio|Ruota/);
      await table.load(meetingExample());
      await fits();
      await table.load(deadEndExample());
      await table.says(/^La partita è persa/);
      await fits();
      await table.load(slipExample());
      await fits();
      await after('Review Game', /sfuggita alla mossa/);
    });

    it('at each step of the lessons', async () => {
      await at.window.runCommand('Crescent: Start the Lessons');
      await followLessons(at.table, fits);
    });
  });
});

describe('an editor in Italian', () => {
  const at = withWindow({ language: 'it' });

  it('has the commands and the table in Italian, unless the setting says English', async () => {
    const { editor, window } = at;
    await window.runCommand('Crescent: Apri il tavolo');
    const table = await tableIn(window);
    await table.button('Nuova partita').waitFor();
    await editor.setSettings({ 'crescent.language': 'en' });
    await table.button('New deal').waitFor();
  });
});

import assert from 'node:assert/strict';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealPosition } from '../../src/engine/deal.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { gameAfter } from '../support/positions.mjs';
import { openStatistics, recentIn } from '../support/statistics.mjs';
import { savedFiles } from '../support/storage.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { openTable, settles } from '../support/table.mjs';

const game = gameAfter(dealPosition(7), ['R'], 7);

async function playDeal7({ table }) {
  await table.deal(7);
  await table.clickMove('R');
  await table.shows(game.position);
}

async function told({ window }, pattern) {
  await settles(async () => (await window.notifications()).join('\n'), pattern);
  await window.runCommand('Notifications: Clear All Notifications');
}

describe('backing up and restoring', () => {
  const from = withTable({ files: {}, ...STILL });
  const to = withTable({ files: {}, ...STILL });
  const pathOf = (name) => join(from.editor.workspaceDir, name);

  before(async () => {
    await playDeal7(from);
    await from.window.execute('crescent.puzzle', 7);
    await from.window.execute('crescent.backUp', pathOf('backup.json'));
    await told(from, /are backed up/);
  });

  for (const [name, write, cause] of [
    ['cut short', (path, text) => writeFileSync(path, text.slice(0, -50)), /is damaged/],
    ['of something else', (path) => writeFileSync(path, '{}'), /is not a Crescent backup/],
    [
      'of a later version',
      (path, text) => writeFileSync(path, text.replace('"version":3', '"version":4')),
      /newer version/,
    ],
    ['too large', (path) => (writeFileSync(path, ''), truncateSync(path, 51 * 2 ** 20)), /larger than 50 MB/],
    ['missing', () => {}, /no such file/],
  ]) {
    it(`refuses a file that is ${name}, and changes nothing`, async () => {
      write(pathOf(name), readFileSync(pathOf('backup.json'), 'utf8'));
      await to.window.execute('crescent.restore', pathOf(name));
      await told(to, new RegExp(`^Nothing was restored: .*${cause.source}`));
      assert.deepEqual([savedFiles(to.editor, 'shelf'), savedFiles(to.editor, 'results')], [[], []]);
    });
  }

  it('brings the open puzzle and its game to an unused profile, from a file that Notepad saved again', async () => {
    writeFileSync(pathOf('notepad.json'), `\ufeff${readFileSync(pathOf('backup.json'), 'utf8')}`, 'utf16le');
    await to.window.execute('crescent.restore', pathOf('notepad.json'));
    await told(to, /is restored/);
    await to.table.shows(CATALOG.at(7).start);
    await to.table.button('Go to my game').click();
    await to.table.shows(game.position);
  });

  it('asks for the file from the statistics page', async () => {
    const page = await openStatistics(to.window);
    await settles(() => recentIn(page), [['Deal 7', 'Unfinished']]);
    for (const [name, answer] of [
      ['Back up…', /are backed up/],
      ['Restore a backup…', /is already here/],
    ]) {
      await page.getByRole('button', { name }).click();
      await to.window.answerFile(pathOf('second.json'));
      await told(to, answer);
    }
  });
});

describe('a browser with no file dialogs', () => {
  const at = withTable({ inBrowser: true, ...STILL });

  it('says how to open a file while no tab has one', async () => {
    await at.window.execute('crescent.restore');
    await told(at, /Drop the file on the editor/);
  });

  it('exports and backs up to a tab, and reads a tab back', async () => {
    await playDeal7(at);
    for (const command of ['exportGame', 'backUp']) {
      await at.window.execute(`crescent.${command}`);
      await told(at, /Save that tab to download it/);
    }
    await at.table.deal(8);
    await Promise.all([at.window.execute('crescent.importFile'), at.window.pick('Untitled-1')]);
    await (await openTable(at.window)).shows(game.position);
    await Promise.all([at.window.execute('crescent.restore'), at.window.pick('Untitled-2')]);
    await told(at, /is already here/);
  });
});

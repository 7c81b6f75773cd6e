import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostWords } from '../../src/text/host.ts';
import { startSimulatedEditor } from '../support/simulated-editor.mjs';
import { after as playedOn } from '../support/records.mjs';
import {
  closeTabs,
  isSaved,
  partPlayed,
  savedFiles,
  solvedDeal,
  storeOf,
  takeUp,
} from '../support/storage.mjs';
import { STILL } from '../support/suite.mjs';
import { openTable, settles } from '../support/table.mjs';

const NOTICES = hostWords.en.storage;
const textOf = (path) => readFileSync(path, 'utf8');

describe('a disk that goes wrong', () => {
  let editor, window, solved;
  before(async () => {
    solved = solvedDeal();
    editor = await startSimulatedEditor(STILL);
    window = await editor.openWindow();
  });
  after(() => editor?.stop());
  afterEach(() => window.runCommand('Notifications: Clear All Notifications'));

  const tells = (...notices) => settles(async () => (await window.notifications()).sort(), notices.sort());

  /** Saves moves 3 and 4 of a game, changes the file of move 4, and returns its path and its text. */
  async function spoil(id, edit) {
    await closeTabs(window);
    const store = storeOf(editor);
    const record = partPlayed(id, 3);
    await store.save(record);
    const earlier = savedFiles(editor, 'table');
    await store.save(playedOn(record, [solved.line[3]]));
    const path = savedFiles(editor, 'table').find((file) => file.includes(id) && !earlier.includes(file));
    const text = edit(textOf(path));
    writeFileSync(path, text);
    return { path, text };
  }

  it('sets a torn record aside, opens the last good one, and says so once', async () => {
    const { text } = await spoil('torn', (whole) => whole.slice(0, whole.length / 2));
    await (await openTable(window)).shows(solved.after(3));
    await tells(NOTICES.damaged);
    assert.deepEqual(savedFiles(editor, 'damaged').map(textOf), [text]);

    await closeTabs(window);
    await window.reload();
    const table = await openTable(window);
    await table.clickMove(solved.line[3]);
    await isSaved(editor, solved.after(4));
    await tells();
  });

  it('lets play go on while it refuses writes, says so, and is written to again when it can be', async () => {
    const table = await takeUp(editor, window, partPlayed('refused', 3));
    const drafts = join(editor.storageDir, 'writing');
    rmSync(drafts, { recursive: true });
    writeFileSync(drafts, 'A file where the folder must be.');
    for (const move of solved.line.slice(3, 6)) await table.clickMove(move);
    await table.shows(solved.after(6));
    await tells(NOTICES.cannotSave);
    await isSaved(editor, solved.after(3));

    rmSync(drafts);
    await isSaved(editor, solved.after(6));
    await tells(NOTICES.cannotSave, NOTICES.savingAgain);
  });

  it('leaves a record from a newer version as it is, through play and a new deal', async () => {
    const { path, text } = await spoil('newer', (whole) => whole.replace('"version":3', '"version":4'));
    const table = await openTable(window);
    await table.shows(solved.after(3));
    await tells(NOTICES.newerVersion);
    for (const move of solved.line.slice(3, 6)) await table.clickMove(move);
    await table.shows(solved.after(6));
    await table.deal(77);
    const reader = () => storeOf(editor, { onNotice() {} });
    await settles(async () => (await reader().current()).game.deal, 77);
    assert.deepEqual((await reader().load('newer')).game.position, solved.after(6));
    assert.equal(textOf(path), text);
  });

  it('brings the game back by itself when it was locked at the start', async () => {
    await closeTabs(window);
    await storeOf(editor).save(partPlayed('locked', 3));
    await window.reload();
    editor.beforeFileOperation = (operation, path) => {
      if (operation === 'readFile' && path.includes('locked')) throw new Error('EBUSY');
    };
    const table = await openTable(window);
    await tells(NOTICES.cannotRead);
    editor.beforeFileOperation = undefined;
    await table.shows(solved.after(3));
  });

  it('deals a game when none of its folders can be read or made, and saves it later', async () => {
    await closeTabs(window);
    await window.reload();
    rmSync(editor.storageDir, { recursive: true });
    writeFileSync(editor.storageDir, 'A file where the folder must be.');
    const table = await openTable(window);
    await tells(NOTICES.cannotRead);
    await table.deal(solved.deal);
    await table.clickMove(solved.line[0]);
    await table.shows(solved.after(1));

    rmSync(editor.storageDir);
    await table.clickMove(solved.line[1]);
    await isSaved(editor, solved.after(2));
  });
});

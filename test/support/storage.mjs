import * as fs from 'node:fs';
import { join } from 'node:path';
import { finishOf } from '../../src/engine/finish.ts';
import { filesInFolder } from '../../src/node/files.ts';
import { wonDeal } from './lines.mjs';
import { RecordStore } from './record-store.mjs';
import { after, dealt } from './records.mjs';
import { openTable, settles } from './table.mjs';

/** A store on an editor's own files, to see what it has saved or to give it a past. */
export const storeOf = (editor, options) =>
  new RecordStore(filesInFolder(editor.storageDir), {
    onNotice(notice) {
      throw new Error(`The store says: ${notice}.`);
    },
    after: () => () => {},
    ...options,
  });

/** The current game as the disk has it. */
export const savedGame = (editor) => storeOf(editor).current();

/** The paths of the files in one of the store's folders. */
export function savedFiles(editor, folder) {
  const dir = join(editor.storageDir, folder);
  return fs.existsSync(dir) ? fs.readdirSync(dir).map((name) => join(dir, name)) : [];
}

/** Waits until the disk has this position. */
export const isSaved = (editor, position) =>
  settles(async () => (await savedGame(editor))?.game.position, position);

export async function closeTabs(window) {
  await window.runCommand('View: Close All Editors');
  await window.page.locator('.tabs-container .tab').first().waitFor({ state: 'detached' });
}

let solved;
/** One deal and its winning line, found once for all tests. */
export const solvedDeal = () => (solved ??= wonDeal(1));

/** The solved deal after `count` moves. It has a par, so the editor saves nothing of its own accord. */
export function partPlayed(id, count, details, { deal, line } = solvedDeal()) {
  const record = dealt(id, { rating: { verdict: 'winnable', par: 3 }, ...details }, deal);
  return after(record, ...line.slice(0, count).map((move) => [move]));
}

/** The solved deal, as soon as Finish can win it. */
export function readyToFinish(id, details, solved = solvedDeal()) {
  return partPlayed(
    id,
    solved.line.findIndex((_, count) => finishOf(solved.after(count))),
    details,
    solved,
  );
}

/** Opens the table on a game that was left in another window. Unlike an import, it counts in the statistics. */
export async function takeUp(editor, window, record) {
  await closeTabs(window);
  await storeOf(editor).save(record);
  const table = await openTable(window);
  await table.locator(`.board[data-game="${record.id}"]`).waitFor();
  await table.shows(record.game.position);
  return table;
}

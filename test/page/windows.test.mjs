import assert from 'node:assert/strict';
import { until } from '../../scripts/lib/wait.mjs';
import { legalMoves, play } from '../../src/engine/rules.ts';
import { hostWords } from '../../src/text/host.ts';
import { wonDeal } from '../support/lines.mjs';
import { startSimulatedEditor } from '../support/simulated-editor.mjs';
import { figuresIn, openStatistics, recentIn } from '../support/statistics.mjs';
import {
  closeTabs,
  isSaved,
  partPlayed,
  readyToFinish,
  savedGame,
  solvedDeal,
  storeOf,
  takeUp,
} from '../support/storage.mjs';
import { STILL, withWindow } from '../support/suite.mjs';
import { openTable, settles } from '../support/table.mjs';

describe('two windows', () => {
  let editor, first, second, solved;
  before(async () => {
    solved = solvedDeal();
    editor = await startSimulatedEditor(STILL);
    first = await editor.openWindow();
    second = await editor.openWindow();
  });
  after(() => editor?.stop());

  /** The same game on both tables. Until `focus` is called both windows believe that they have the focus. */
  async function onBothTables(record) {
    await closeTabs(second);
    const tables = [await takeUp(editor, first, record), await openTable(second)];
    await tables[1].locator(`.board[data-game="${record.id}"]`).waitFor();
    return tables;
  }

  async function finish(table) {
    await table.button('Finish').click();
    await table.locator('.win').waitFor();
  }

  it('count each win once, whether they win the same game or one each', async () => {
    for (const table of await onBothTables(readyToFinish('both', {}, wonDeal(2)))) await finish(table);
    const ofFirst = await takeUp(editor, first, readyToFinish('ofFirst', {}, wonDeal(3)));
    const ofSecond = await takeUp(editor, second, readyToFinish('ofSecond', {}, wonDeal(4)));
    await Promise.all([finish(ofFirst), finish(ofSecond)]);
    for (const window of [first, second]) {
      const page = await openStatistics(window);
      await settles(() => figuresIn(page).then(({ Played, Won }) => [Played, Won]), ['3', '3']);
    }
  });

  it('keep the newer play when one that is behind moves, and keep that move too', async () => {
    const [ahead, behind] = await onBothTables(partPlayed('stale', 2));
    for (const move of solved.line.slice(2, 5)) await ahead.clickMove(move);
    await isSaved(editor, solved.after(5));
    const stray = legalMoves(solved.after(2)).find((move) => move !== solved.line[2]);
    await behind.shows(solved.after(2));
    await behind.clickMove(stray);

    await behind.shows(solved.after(5));
    await settles(() => second.notifications(), [hostWords.en.storage.superseded]);
    await isSaved(editor, solved.after(5));
    await second.runCommand('Notifications: Clear All Notifications');
    const page = await openStatistics(second);
    assert.deepEqual((await recentIn(page)).slice(0, 2), [
      ['Deal 1', 'Unfinished'],
      ['Deal 1', 'As played in another window'],
    ]);
    await page.getByRole('button', { name: 'Resume: Deal 1. As played in another window' }).click();
    await isSaved(editor, play(solved.after(2), stray));
  });

  it('catch up with each other when they get the focus', async () => {
    const tables = await onBothTables(partPlayed('shared', 1));
    for (let made = 1; made < 5; made++) {
      const table = tables[made % 2];
      await table.window.focus();
      await table.shows(solved.after(made));
      await table.clickMove(solved.line[made]);
      await isSaved(editor, solved.after(made + 1));
    }
    await tables[0].deal(77);
    await settles(async () => (await savedGame(editor)).game.deal, 77);
    await second.focus();
    await settles(() => tables[1].text('.deal-number'), 'Deal 77');
    await tables[1].button('Undo').click();
    await tables[1].shows(solved.after(5));
    assert.deepEqual([await first.notifications(), await second.notifications()], [[], []]);
  });

  describe('and the clock', () => {
    const AWAY_MS = 60_000;

    /** The time between two departures may hold no more than the time since the return between them. */
    async function stopsWhileAway(id, leave, comeBack) {
      await second.focus();
      await closeTabs(second);
      await first.focus();
      const record = partPlayed(id, 1);
      await takeUp(editor, first, record);
      const timeOnLeaving = async (earlier) => {
        await leave();
        const read = async () => (await storeOf(editor).load(id)).elapsedMs;
        await until('the clock to be saved', async () => (await read()) > earlier);
        return read();
      };
      const left = await timeOnLeaving(record.elapsedMs);
      editor.skipTime(AWAY_MS);
      const returnedAt = performance.now();
      const table = await comeBack();
      const shown = await table.text('.clock');
      await until('the clock to run again', async () => (await table.text('.clock')) !== shown);
      const counted = (await timeOnLeaving(left)) - left;
      assert.ok(counted <= performance.now() - returnedAt, `${counted} ms were counted`);
    }

    it('stops while the table is behind another tab', () =>
      stopsWhileAway(
        'hidden',
        () => first.runCommand('File: New Untitled Text File'),
        () => openTable(first),
      ));

    it('stops while another window has the focus', () =>
      stopsWhileAway(
        'unfocused',
        () => second.focus(),
        () => first.focus().then(() => openTable(first)),
      ));
  });
});

describe('a window in a browser', () => {
  const at = withWindow({ ...STILL, inBrowser: true });

  it('stops the clock when the player leaves from the table, though the editor does not notice', async () => {
    const { editor, window } = at;
    const record = partPlayed('left', 1);
    const table = await takeUp(editor, window, record);
    await table.frame.evaluate(() => {
      addEventListener('message', ({ data }) => (globalThis.runs = data.snapshot?.deal.clockRunning));
    });
    const runs = () => table.frame.evaluate(() => globalThis.runs);
    await window.blur();
    await settles(runs, false);
    await window.focus();
    await settles(runs, true);
  });
});

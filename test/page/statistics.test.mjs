import assert from 'node:assert/strict';
import { dayOfDate } from '../../src/engine/days.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { play } from '../../src/engine/rules.ts';
import { dealt, moved } from '../support/records.mjs';
import { startSimulatedEditor } from '../support/simulated-editor.mjs';
import { figuresIn, giveHistory, openStatistics, recentIn, unfold } from '../support/statistics.mjs';
import { partPlayed, readyToFinish, savedGame, solvedDeal, takeUp } from '../support/storage.mjs';
import { withWindow } from '../support/suite.mjs';
import { openTable, settles, tableIn } from '../support/table.mjs';

const LOST_DEAL = 127;

/** Each deal counts once, so these games, all of one layout, need numbers of their own. */
const numbered = (deal, record) => ({ ...record, game: { ...record.game, deal } });

describe('the statistics page, left open', () => {
  const at = withWindow({ browser: { timezoneId: 'Europe/Rome' } });

  it('turns to the new day at midnight, also after the clocks have changed', async () => {
    const setTime = async (time) => {
      at.editor.skippedMs = Date.parse(time) - Date.now();
      await at.window.page.clock.setSystemTime(Date.parse(time));
    };
    await setTime('2026-10-24T12:00+02:00');
    const page = await unfold(await openStatistics(at.window));
    const today = () => page.locator('.day[aria-current]').innerText();
    await settles(today, '24');
    for (const [time, day] of [
      ['2026-10-25T23:30+01:00', '25'],
      ['2026-10-26T00:01+01:00', '26'],
    ]) {
      await setTime(time);
      await settles(today, day);
    }
  });
});

describe('the statistics of a regular player', () => {
  const at = withWindow();
  before(() => giveHistory(at.editor, 12));

  it('lead with today, the trend and recent games, and fold the rest but for the backups', async () => {
    const page = await openStatistics(at.window);
    const headings = await page.locator('h2:visible').allInnerTexts();
    assert.deepEqual(headings.slice(1), ['Cards home in each game', 'Recent games']);
    assert.match(await page.locator('.trend').innerText(), /88 cards home on average in your last 6 games/);
    assert.ok(await page.getByRole('button', { name: 'Restore a backup…' }).isVisible());
    await page.getByText('Wins and records').click();
    await page.locator('.win-rate').waitFor();
  });

  it('come back when the editor loads the page again in its tab', async () => {
    const page = await openStatistics(at.window);
    const before = await recentIn(page);
    await at.window.page.reload();
    await settles(() => recentIn(page), before);
  });

  it('offer no review of a game that was won at par', async () => {
    const page = await openStatistics(at.window);
    const reviews = (rows) => rows.map((row) => row.innerText.includes('Review'));
    // Every second game took two rotations where one would do, and the last is unfinished.
    assert.deepEqual(await page.locator('.recent li').evaluateAll(reviews), [true, false, true, false, true]);
  });
});

describe('statistics and the daily deal', () => {
  let editor, window;
  before(async () => {
    editor = await startSimulatedEditor({ settings: { 'crescent.rotations': 5 } });
    window = await editor.openWindow();
  });
  after(() => editor?.stop());

  async function show(expected) {
    const page = await openStatistics(window);
    const read = async () => {
      const figures = await figuresIn(page);
      return Object.fromEntries(Object.keys(expected).map((label) => [label, figures[label]]));
    };
    await settles(read, expected);
    return page;
  }

  async function win(record, then = () => {}) {
    const table = await takeUp(editor, window, record);
    await table.button('Finish').click();
    await table.locator('.win').waitFor();
    await then(table);
  }

  it('do not count a deal with no move made', async () => {
    await (await openTable(window)).deal(5);
    await (await openStatistics(window)).getByText('Your first game is waiting').waitFor();
  });

  it('count a win that is closed or replaced while it is animated, and a helped one apart', async () => {
    await win(numbered(11, readyToFinish('closed')), () => window.runCommand('View: Close All Editors'));
    await win(numbered(12, readyToFinish('replaced')), async (table) => {
      await table.keyboard.press('n');
      await table.locator('.board:not(.won)').waitFor();
    });
    await win(numbered(13, readyToFinish('helped', { helped: true })));
    await show({ Played: '3', Won: '2', 'With help': '1', 'Wins in a row': '2' });
  });

  it('break a streak only for leaving a deal proved winnable', async () => {
    const table = await takeUp(editor, window, moved(dealt('lost', {}, LOST_DEAL)));
    await settles(() => table.text('.badge'), 'Not winnable');
    await table.deal(5);
    await show({ Played: '4', 'Wins in a row': '2' });
    await (await takeUp(editor, window, partPlayed('winnable', 4))).deal(5);
    await show({ Played: '5', 'Wins in a row': '0', 'Most in a row': '2' });
  });

  it('resume, replay and review a recent game', async () => {
    const act = async (action) => {
      const page = await openStatistics(window);
      await page
        .getByRole('button', { name: `${action}: Deal 1`, exact: true })
        .first()
        .click();
      return tableIn(window);
    };
    assert.deepEqual((await recentIn(await openStatistics(window)))[0], ['Deal 1', 'Unfinished']);
    await (await act('Resume')).shows(solvedDeal().after(4));
    const reviewed = await act('Review');
    await reviewed.says(/counts as help/);
    await reviewed.button('Review it').click();
    await reviewed.says(/can still be won/);
    await (await act('Replay')).shows(solvedDeal().start);
  });

  it("deal today's number with three rotations, resume it, and copy its result", async () => {
    const today = dayOfDate(new Date());
    await window.runCommand('Crescent: Daily Deal');
    const table = await tableIn(window);
    await table.shows(dealPosition(today, 3));
    await table.clickMove('R');
    await table.deal(5);
    await window.runCommand('Crescent: Daily Deal');
    await table.shows(play(dealPosition(today, 3), 'R'));
    await window.runCommand('Crescent: Copy Result');
    await settles(
      () => window.readClipboard(),
      /^🌙 Crescent daily \d{4}-\d\d-\d\d: 8\/104 home · 1 move · 1 rotation/,
    );
    await (await unfold(await openStatistics(window))).locator('.day.unfinished[aria-current]').waitFor();
  });

  it('ask before a reset, which keeps the game in progress', async () => {
    const { id } = await savedGame(editor);
    await window.runCommand('Crescent: Wipe Results…');
    const dialog = () => window.prompts.messages.find(({ modal }) => modal);
    await settles(() => dialog()?.buttons, ['Keep Statistics', 'Reset']);
    await window.clickButton('Keep Statistics');
    await show({ Played: '6' });
    await window.runCommand('Crescent: Wipe Results…');
    await window.clickButton('Reset');
    await show({ Played: undefined });
    assert.equal(await (await openStatistics(window)).locator('.home dd').count(), 1);
    assert.equal((await savedGame(editor)).id, id);
  });

  it('reach a game from before the reset, and state the limit', async () => {
    const page = await openStatistics(window);
    assert.equal((await recentIn(page)).length, 1);
    await page.getByRole('button', { name: 'Show all saved games' }).click();
    await page.getByText('keeps the last 100 games played, 400 daily deals').waitFor();
    await page.getByRole('button', { name: `Resume: Deal ${LOST_DEAL}`, exact: true }).click();
    await (await tableIn(window)).shows(moved(dealt('lost', {}, LOST_DEAL)).game.position);
    await (await openStatistics(window)).getByText('keeps the last 100 games played').waitFor();
  });

  it('undo the reset after another win and a reload', async () => {
    await win(numbered(15, readyToFinish('since')));
    await window.reload();
    const page = await show({ Played: '2', Won: '1' });
    await page.getByRole('button', { name: 'Undo reset' }).click();
    await show({ Played: '7', Won: '3', 'With help': '1' });
    assert.equal(await page.getByRole('button', { name: 'Undo reset' }).count(), 0);
  });
});

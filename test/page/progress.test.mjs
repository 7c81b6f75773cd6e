import assert from 'node:assert/strict';
import { dayOfDate } from '../../src/engine/days.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { dailyPuzzleOf } from '../../src/puzzles/daily.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { dealt, moved } from '../support/records.mjs';
import { daysAgo, givePuzzle, openStatistics, unfold } from '../support/statistics.mjs';
import { storeOf } from '../support/storage.mjs';
import { STILL, withWindow } from '../support/suite.mjs';
import { settles, tableIn } from '../support/table.mjs';

const [today, yesterday] = [0, 1].map((days) => dayOfDate(daysAgo(days)));

describe("a newcomer's progress", () => {
  const at = withWindow(STILL);

  async function reopen() {
    await at.window.runCommand('View: Close All Editors');
    return unfold(await openStatistics(at.window));
  }

  /** The page has these headings and no others, and no percentage. */
  async function shows(...headings) {
    const page = await reopen();
    await settles(() => page.locator('h2').allInnerTexts(), headings);
    assert.doesNotMatch(await page.locator('main').innerText(), /%/);
    return page;
  }

  it('starts with a welcome', async () => {
    await shows('Your first game is waiting', 'Daily deals and puzzles');
    assert.deepEqual(await at.window.axe(), []);
  });

  it('shows puzzles alone, and a streak that waits for today', async () => {
    await givePuzzle(at.editor, { theme: 'rotation', days: 2 });
    await givePuzzle(at.editor, { theme: 'anchor', days: 1, slips: 1 });
    const page = await shows('2 days in a row', 'Daily deals and puzzles', 'Puzzles', 'Recent puzzles');
    assert.deepEqual(await page.locator('.puzzles tbody :is(th, td)').allInnerTexts(), [
      ...['When to rotate', '1', '1 of 1'],
      ...['The anchor', '1', '0 of 1'],
    ]);
  });

  it('shows how far a game has come that is not won', async () => {
    await storeOf(at.editor).save({ ...moved(dealt('first', {}, 1)), movedOn: today });
    const page = await shows(
      '3 days in a row',
      'Cards home in each game',
      'Recent games',
      'Daily deals and puzzles',
      'Puzzles',
      'Recent puzzles',
    );
    assert.match(await page.locator('.home dd').innerText(), /^\d+ of 104$/);
    assert.equal(await page.locator('.trend').count(), 0);
  });

  it('fits a small panel in Italian', async () => {
    const page = await openStatistics(at.window);
    await at.editor.setSettings({ 'crescent.language': 'it' });
    await page.getByText('3 giorni di fila').waitFor();
    await at.window.resizeWebview(320, 400);
    await page.locator('.day[aria-current]').click();
    const overflowing = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length;
    assert.equal(await page.locator('html, .panel, button').evaluateAll(overflowing), 0);
    assert.deepEqual(await at.window.axe(), []);
    await at.window.resizeWebview(900, 600);
    await at.editor.setSettings({ 'crescent.language': 'en' });
  });

  /** Goes to yesterday by keyboard, and presses the button that many tabs on. */
  async function playYesterday(tabs) {
    const page = await reopen();
    await page.locator('.day[aria-current]').focus();
    const { keyboard } = at.window.page;
    await keyboard.press('ArrowLeft');
    await page.locator('.day:focus:not([aria-current])').waitFor();
    await keyboard.press('Enter');
    await page.locator('.choice button:focus').waitFor();
    for (let tab = 0; tab < tabs; tab++) await keyboard.press('Tab');
    await keyboard.press('Enter');
    return tableIn(at.window);
  }

  async function press(name) {
    await (await reopen()).getByRole('button', { name }).click();
    return tableIn(at.window);
  }

  it("leads to today's deal and a missed one", async () => {
    await (await press('Today’s deal')).shows(dealPosition(today, 3));
    await (await playYesterday(0)).shows(dealPosition(yesterday, 3));
  });

  it("leads to today's puzzle and a missed one", async () => {
    await (await press('Today’s puzzle')).shows(CATALOG.at(dailyPuzzleOf(today)).start);
    await (await playYesterday(1)).shows(CATALOG.at(dailyPuzzleOf(yesterday)).start);
  });

  it('is as it was left after a missed day has been played', async () => {
    await at.window.resizeWebview(900, 400);
    const placeIn = (page) =>
      page.evaluate(() => [scrollY, document.querySelector('.choice h3')?.textContent]);
    const page = await reopen();
    await page.getByRole('button', { name: 'Previous month' }).click();
    const button = page.locator('.choice button').last();
    await button.scrollIntoViewIfNeeded();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const place = await placeIn(page);
    assert.ok(place[0] > 0 && place[1]);
    await button.click();
    await tableIn(at.window);
    const again = await openStatistics(at.window);
    await settles(() => placeIn(again), place);
    await at.window.resizeWebview(900, 600);
  });

  it('marks a day whose puzzle was solved by its number', async () => {
    await givePuzzle(at.editor, { puzzle: dailyPuzzleOf(today) });
    const square = (await reopen()).locator('.day[aria-current]');
    assert.match(await square.getAttribute('aria-label'), /puzzle solved$/);
  });

  it('leads to a puzzle of the weakest theme', async () => {
    await press('Practise your weakest: The anchor');
    await settles(async () => {
      const { data } = await storeOf(at.editor).current();
      return data?.theme && CATALOG.all[data.puzzle - 1].theme;
    }, 'anchor');
  });

  it('charts the rating, and replays a recent puzzle from its start', async () => {
    for (const nth of [0, 1, 2]) await givePuzzle(at.editor, { theme: 'dig', nth });
    const page = await reopen();
    assert.equal(await page.locator('.rating .bar').count(), 6);
    const { number } = CATALOG.all.filter(({ theme }) => theme === 'dig')[2];
    await (await press(`Replay: Puzzle ${number}`)).shows(CATALOG.at(number).start);
  });
});

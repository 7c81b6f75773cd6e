import assert from 'node:assert/strict';
import { dayOfDate } from '../../src/engine/days.ts';
import { dailyPuzzleOf } from '../../src/puzzles/daily.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { wonDeal } from '../support/lines.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

const PANEL = { width: 1052, height: 248 };

describe('the table at the size of the panel', () => {
  const at = withTable({ ...STILL, viewport: PANEL });
  const boxesOf = (selector) =>
    at.table.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  it('shows every card of a fresh deal with the first offer, and plays in a side bar', async () => {
    const { table, window } = at;
    await table.button('Learn by playing').waitFor();
    assert.deepEqual(await table.overflowing(), []);
    const [felt] = await boxesOf('.felt');
    const cards = await boxesOf('.fan > .card');
    assert.equal(cards.filter(({ top, bottom }) => top >= felt.top && bottom <= felt.bottom).length, 96);
    await window.resizeWebview(300, 700);
    await table.deal(7);
    await table.clickMove(wonDeal(7).line[0]);
    await table.shows(wonDeal(7).after(1));
    assert.deepEqual(await table.overflowing(), []);
  });

  it('tells the end of work in the middle of a drag, and covers and moves nothing', async () => {
    const { table, window } = at;
    const { line, after } = wonDeal(7);
    const [from, to] = line[0].split('-');
    for (const size of [[300, 700], [509, 420], [880, 560], Object.values(PANEL)]) {
      await window.resizeWebview(...size);
      await table.deal(7);
      const before = await boxesOf('.felt, .tools button');
      const end = window.startTask('a very long name '.repeat(20));
      await table.mouse.move(...(await table.centreOf(`[data-pile="${from}"] .last`)));
      await table.mouse.down();
      await table.mouse.move(...(await table.spotOf(to)), { steps: 3 });
      end(size[0] % 2);
      await settles(() => table.text('.work-notice p'), size[0] % 2 ? /… failed$/ : /… passed$/);
      assert.deepEqual(await boxesOf('.felt, .tools button'), before);
      const [notice] = await boxesOf('.work-notice');
      assert.ok(!before.some((box) => overlap(box, notice)), `${size}`);
      await table.mouse.up();
      await table.shows(after(1));
      assert.deepEqual(await table.overflowing(), [], `${size}`);
    }
    assert.deepEqual(await window.axe(), []);
  });

  it('drops the notice at a move long after it, and shows none if told not to', async () => {
    const { table, window, editor } = at;
    editor.skipTime(21_000);
    await table.button('Undo').click();
    await settles(() => table.text('.work-notice'), '');
    await editor.setSettings({ 'crescent.whenWorkEnds': 'nothing' });
    window.startTask('other');
    window.startTask('build')(0);
    await table.button('Redo').click();
    await settles(() => table.text('.moves'), '1 move');
    assert.equal(await table.locator('.work-notice, .work-sign[aria-label]').count(), 0);
  });

  it("shows the streak and today's two, and opens them", async () => {
    const { table } = at;
    const standing = () => table.locator('#today-menu-button').getAttribute('aria-label');
    assert.equal(
      await standing(),
      'Today’s puzzle: not solved yet. Today’s deal: not won yet. Streak: 1 day',
    );
    await table.choose(await standing(), 'Today’s puzzle');
    const { start, steps } = CATALOG.at(dailyPuzzleOf(dayOfDate(new Date())));
    await table.shows(start);
    await table.solve(start, steps);
    await settles(standing, /^Today’s puzzle: solved\. Today’s deal: not won yet/);
  });
});

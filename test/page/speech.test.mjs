import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { advance, newGame } from '../../src/engine/game.ts';
import { lessonPage, lessonStart } from '../../src/lessons/lessons.ts';
import { practiceStart } from '../../src/lessons/practice.ts';
import { steerTo } from '../support/keyboard.mjs';
import { gameAfter, slipExample, twoPlacesExample } from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles, tableIn } from '../support/table.mjs';

/** The solver searches this deal for seconds, and finds neither a win nor a proof. */
const STUBBORN = dealPosition(125, 1);

describe('what a screen reader is given', () => {
  const at = withTable(STILL);
  const press = (key) => at.table.keyboard.press(key);
  const focused = (attribute) =>
    at.table.frame.evaluate((name) => document.activeElement.getAttribute(name) ?? '', attribute);

  it('introduces the table on the first pile, until a key is used', async () => {
    await settles(
      () => focused('aria-description'),
      /^Deal \d+\. New to Crescent\? To go on, Tab to “Learn by playing”\. Arrows go between piles/,
    );
    await press('ArrowRight');
    await settles(() => at.table.locator('[aria-description^=Deal]').count(), 0);
  });

  it('has the piles in a toolbar, and hides all that is drawn in them', async () => {
    const { table } = at;
    assert.equal(await table.locator('[role=application] > [role=toolbar] > [data-pile]').count(), 24);
    assert.equal(await table.locator('[data-pile] > :not([aria-hidden=true])').count(), 0);
  });

  it('names the pile in hand, and the anchors of a foundation', async () => {
    await at.table.load(twoPlacesExample());
    await steerTo(at.table, '1');
    await press('Space');
    await settles(() => focused('aria-label'), /^Fan 1, .*, picked up$/);
    await press('Escape');
    await steerTo(at.table, 'UC');
    assert.match(await focused('aria-description'), /^(no|\d) anchors?$/);
  });

  it('makes a repeated refusal differ from the last', async () => {
    const status = () => at.table.announcement();
    await steerTo(at.table, '2');
    await press('f');
    await at.table.announces('No foundation takes the nine of clubs yet.');
    const first = await status();
    await press('f');
    await settles(async () => (await status()) !== first, true);
    assert.equal((await status()).trim(), first.trim());
  });

  it("keeps a refusal when the solver's answer follows it", async () => {
    await press('h');
    await at.table.locator('.message.hint').waitFor();
    const regions = await at.table.locator('[role=status] [data-serial]').allTextContents();
    assert.match(regions[0], /^No foundation takes the nine of clubs yet\./);
    assert.equal(regions.length, 2);
  });

  it('describes the dialog of keys by its list', async () => {
    await press('?');
    const description = await at.table.locator('[role=dialog]').getAttribute('aria-description');
    assert.match(description, /Space, Enter: Pick up, or put down\..* R: Rotate the fans\./);
    await press('Escape');
  });

  it('tells of a long search', async () => {
    await at.table.load(STUBBORN);
    await press('h');
    await at.table.announces('Looking for a way to win…');
    await press('r');
    await at.table.announces(/^Fans rotated/);
  });

  it('tells when only Finish remains', async () => {
    await at.table.load(gameAfter(practiceStart('basics'), ['8-US']));
    await at.table.clickMove('8-9');
    await at.table.announces(/^Queen of spades from fan 8 .* Only plain foundation plays remain\.$/);
  });

  it("tells a review's result, its way on and its end", async () => {
    const { table, window } = at;
    await table.load(slipExample());
    await window.runCommand('Crescent: Review Game');
    await table.announces(/^The win slipped away at move 2 .* To go on, Tab to “Try again”\.$/);
    const slider = table.locator('.timeline input');
    for (const [key, move] of [
      ['Home', 0],
      ['ArrowRight', 1],
      ['End', 3],
      ['PageDown', 2],
    ]) {
      await slider.press(key);
      await settles(() => slider.getAttribute('aria-valuetext'), new RegExp(`^Move ${move}:`));
    }
    await press('Escape');
    await table.announces('Review closed.');
  });

  it("says where a lesson's arrow points, also on a page that has just opened", async () => {
    const step = /^Lesson 1 of 8: First moves\. .* From fan 9 to the hearts up foundation\./;
    await at.window.runCommand('Crescent: Start the Lessons');
    await at.table.announces(step);
    await at.window.reload();
    at.table = await tableIn(at.window);
    assert.match(await at.table.locator('[data-pile="8"]').getAttribute('aria-description'), step);
  });

  it('takes the focus to the cards, not to Skip, when a lesson goes on', async () => {
    const { table } = at;
    for (let game = newGame(lessonStart('basics')); ;) {
      const { state, next } = lessonPage('basics', game, 'en');
      await table.shows(game.position);
      if (state === 'done') break;
      await table.clickMove(next);
      game = advance(game, [[next]]);
    }
    await table.announces(/To go on, Tab to “Try it yourself”\.$/);
    await table.button('Try it yourself').press('Enter');
    await table.announces(/^Your turn/);
    await settles(() => focused('class'), /^pile\b/);
  });
});

import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { FANS } from '../../src/engine/piles.ts';
import { playAll } from '../../src/engine/rules.ts';
import { unreadableCards } from '../support/fit.mjs';
import { positionFrom, slipExample, twoPlacesExample, withLongFan } from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

const SIZES = [
  [509, 420],
  [476, 368],
  [659, 268],
  [1200, 260],
];

/** Runs in the page: whether a part lies outside it, and which of the cards that match it covers. */
function trespass([part, cards]) {
  const box = document.querySelector(part).getBoundingClientRect();
  const isCovered = (card) => {
    const { left, right, top, bottom } = card.getBoundingClientRect();
    return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
  };
  return {
    isCutOff: box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
    covers: [...document.querySelectorAll(cards)].filter(isCovered).map(({ dataset }) => dataset.at),
  };
}

// Italian in a wide font has the longest words.
describe('a small panel', () => {
  const at = withTable({ settings: { 'crescent.language': 'it', ...STILL.settings } });
  before(() => at.window.setFont('wide'));
  const atEachSize = async (check) => {
    for (const size of SIZES) {
      await at.window.resizeWebview(...size);
      await check(size.join('×'));
      assert.deepEqual(await at.table.overflowing(), [], size.join('×'));
    }
  };
  const staysClear = (part, cards) =>
    atEachSize(async (size) =>
      assert.deepEqual(
        await at.table.frame.evaluate(trespass, [part, cards]),
        { isCutOff: false, covers: [] },
        size,
      ),
    );

  it('shows every index of a deal, and of a fan of 13, with no scrolling', async () => {
    const { table } = at;
    for (const position of [dealPosition(1), withLongFan(5, 13)]) {
      await table.load(position);
      await atEachSize(async (size) =>
        assert.deepEqual(await table.frame.evaluate(unreadableCards), { of: 104, unreadable: [] }, size),
      );
    }
  });

  it('keeps the chooser off the cards that may follow, however they are spread', async () => {
    const { table, window } = at;
    const positionOver = (beneath) => {
      const fans = { 1: `${beneath[0]} 7C`, 2: 'AC 2C 3C 4C 5C', 3: '6C 7C KC QC', 6: `${beneath[1]} 8C` };
      Object.assign(fans, { 11: `${beneath[2]} 9C`, 15: `${beneath[3]} JC TC` });
      const row = FANS.map((fan) => fans[fan] ?? '').join('|');
      return positionFrom(row, { up: '6C', down: '8C', rotations: 1 });
    };
    const twelve = (suit, end) => [...`23456789TJQ${end}`].map((rank) => rank + suit).join(' ');
    const long = [twelve('D', 'A'), twelve('D', 'K'), twelve('H', 'A'), twelve('H', 'K')];
    const atStake = ['1', '6', '11', '15', 'UC', 'DC'].map((pile) => `[data-at^="${pile}:"]`).join();
    for (const beneath of [['', '', '', ''], long]) {
      await table.load(positionOver(beneath));
      await table.click('1', { button: 'right' });
      await table.locator('.chooser').waitFor();
      await staysClear('.chooser', atStake);
      await window.resizeWebview(659, 268);
      assert.equal(await table.locator('.chooser.strip').count(), beneath === long ? 1 : 0);
      await table.keyboard.press('Escape');
    }
  });

  it('has room for a win, a review and a lesson', async () => {
    const { table, window } = at;
    await table.load(twoPlacesExample());
    await table.button('Concludi').click();
    await table.locator('.win').waitFor();
    await staysClear('.win', '.foundation .last');
    await table.load(slipExample());
    await window.runCommand('Crescent: Review Game');
    await table.says(/sfuggita alla mossa/);
    await staysClear('.bar', '[data-card]');
    await window.runCommand('Crescent: Start the Lessons');
    await table.locator('.bar.titled').waitFor();
    await staysClear('.bar', '[data-card]');
  });
});

describe('a table of 509×420', () => {
  const at = withTable({ ...STILL, viewport: { width: 509, height: 420 } });
  const start = positionFrom('JC | | KC QC | | | 2H 3H KH | QH JH', {
    up: 'TC TH',
    down: 'AC 4H',
    rotations: 2,
  });
  const places = () =>
    at.table
      .locator('.fan:visible')
      .evaluateAll((fans) =>
        fans.map(({ dataset, offsetLeft, offsetTop }) => [dataset.pile, offsetLeft, offsetTop]),
      );
  const showsFans = (...fans) => settles(async () => (await places()).map(([fan]) => fan), fans);
  const focused = () => at.table.frame.evaluate(() => document.activeElement.dataset.pile);

  async function closeFan() {
    await at.table.load(start);
    await showsFans('1', '3', '6', '7', '16');
    const before = await places();
    await at.table.click('1', { button: 'right' });
    await at.table.shows(playAll(start, ['1-UC']));
    return before;
  }

  it('leaves out the closed fans, but moves nothing when one more closes', async () => {
    const before = await closeFan();
    assert.deepEqual(await places(), before);
  });

  it('closes up at a rotation, takes the focus along, and makes room for a fan that reopens', async () => {
    const { keyboard } = at.table;
    await closeFan();
    await settles(focused, '1');
    await keyboard.press('r');
    await showsFans('3', '6', '7', '16');
    await settles(focused, '3');
    await keyboard.press('ArrowRight');
    await settles(focused, '6');
    await keyboard.type('uu');
    await showsFans('1', '3', '6', '7', '16');
  });

  it('closes up when it is resized', async () => {
    await closeFan();
    await at.window.resizeWebview(520, 420);
    await showsFans('3', '6', '7', '16');
    await at.window.resizeWebview(509, 420);
  });

  it("keeps a jack's rank inside its chip", async () => {
    await at.table.load(start);
    await at.table.click('1');
    await at.table.keyboard.press('i');
    await at.table.says(/J♣/);
    const [chip, rank] = await Promise.all(
      ['.bar .chip', '.bar .chip .rank-icon'].map((part) => at.table.locator(part).boundingBox()),
    );
    assert.ok(rank.y > chip.y && rank.y + rank.height < chip.y + chip.height);
  });

  it("shows the index of every card in the winner's arch", async () => {
    const { table, editor } = at;
    await editor.setSettings({ 'workbench.reduceMotion': 'off' });
    await table.load(twoPlacesExample());
    await table.button('Finish').click();
    await table.locator('.win').waitFor();
    await table.still();
    const indexes = await table.locator('.foundation .card').evaluateAll((cards) =>
      cards
        .filter((card) => card.getAnimations().length > 0)
        .map((card) => card.querySelector('.index').getBoundingClientRect())
        .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
    );
    assert.ok(indexes.length >= 13);
    for (const [i, [x, y]] of indexes.slice(1).entries())
      assert.ok(Math.hypot(x - indexes[i][0], y - indexes[i][1]) >= 25);
  });
});

import assert from 'node:assert/strict';
import { playAll } from '../../src/engine/rules.ts';
import { positionFrom, twoPlacesExample, words } from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

const start = positionFrom('2H 9D 8D 7D | 6D | 9C 2C | TC 3C | | | | 6C 5C 4C | JD', {
  up: '6D 4H',
  rotations: 3,
});
const RUN = '1-2 1-2 1-2';
const CHAIN = '3-UC 4-UC 8-UC 8-UC 8-UC';

describe('fewer gestures', () => {
  const at = withTable({ ...STILL, touch: true });
  const showsAfter = (moves, position = start) => at.table.shows(playAll(position, words(moves)));
  const holds = (...piles) => settles(() => at.table.pilesThatAre('held'), piles);
  beforeEach(() => at.table.load(start));

  async function withShift(gesture) {
    await at.table.keyboard.down('Shift');
    await gesture();
    await at.table.keyboard.up('Shift');
  }

  it('drags a run to a fan or a foundation, and undoes it in one step', async () => {
    const { table } = at;
    await table.dragMove('1-2', 1);
    await showsAfter(RUN);
    await table.keyboard.press('u');
    await table.shows(start);
    await table.dragMove('1-UD', 2);
    await showsAfter('1-UD 1-UD');
  });

  const clickStrip = async (place, options) =>
    at.table.mouse.click(...(await at.table.stripOf(place)), options);

  it('says that other covered cards stay, and takes the top card on a click', async () => {
    const { table } = at;
    await table.dragMove('1-2', 0);
    await table.says(/Only top cards move/);
    await clickStrip('1:0');
    await table.click('2');
    await showsAfter('1-2');
  });

  it('moves a run by click and click', async () => {
    await clickStrip('1:1');
    await at.table.click('2');
    await showsAfter(RUN);
  });

  it('takes the top card alone when it is clicked next, however soon', async () => {
    await clickStrip('1:1');
    await at.table.clickMove('1-2');
    await showsAfter('1-2');
  });

  it('sends only the top card home by a double click on a run', async () => {
    await clickStrip('1:1', { clickCount: 2 });
    await showsAfter('1-UD');
  });

  it('plays what fits of a run, by a click on its place or by F', async () => {
    const { table } = at;
    const position = positionFrom('2H 7D 8D 7D', { up: '6D' });
    for (const play of [() => table.click('UD'), () => table.keyboard.press('f')]) {
      await table.load(position);
      await clickStrip('1:1');
      await settles(() => table.pilesThatAre('target'), ['UD']);
      await play();
      await showsAfter('1-UD 1-UD', position);
    }
  });

  it('leaves the choice of a foundation for a run to the player', async () => {
    const { table } = at;
    await table.load(twoPlacesExample());
    await clickStrip('1:0');
    await table.keyboard.press('f');
    await table.locator('.chooser').getByText('Up foundation').click();
    await showsAfter('1-UC 1-UC', twoPlacesExample());
  });

  it('plays a chain by Shift and a double click or a drop, or from the mark', async () => {
    const { table } = at;
    for (const gesture of [() => table.click('3', { clickCount: 2 }), () => table.dragMove('3-UC')]) {
      await withShift(gesture);
      await showsAfter(CHAIN);
      await table.keyboard.press('u');
      await table.shows(start);
    }
    await table.clickMove('3-UC');
    await table.button('Play 4 more to the clubs up foundation').tap();
    await showsAfter(CHAIN);
  });

  it('leaves the choice of a foundation to the player before a chain', async () => {
    const { table } = at;
    await table.load(twoPlacesExample());
    await withShift(() => table.click('1', { clickCount: 2 }));
    await table.locator('.chooser').getByText('Up foundation').click();
    await showsAfter('1-UC 1-UC 2-UC 2-UC 2-UC 2-UC 2-UC', twoPlacesExample());
  });

  it('takes a run with E and a chain with D, and tells a screen reader', async () => {
    const { table } = at;
    await table.click('1');
    await table.keyboard.press('e');
    await table.announces(/Picked up the run seven of diamonds, eight of diamonds, nine of diamonds\./);
    await table.keyboard.type('et ');
    await showsAfter('1-UD 1-UD');
    await table.click('3');
    await table.keyboard.press('f');
    await table.announces(/4 more can follow: press D/);
    await table.keyboard.press('d');
    await showsAfter(`1-UD 1-UD ${CHAIN}`);
  });

  it('goes on dragging a run while a second finger comes and goes', async () => {
    const { table, window } = at;
    const devTools = await window.page.context().newCDPSession(window.page);
    const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const finger = (id, [x, y]) => ({ id, x, y });
    const [over, other] = [finger(0, await table.spotOf('2')), finger(1, await table.spotOf('9'))];
    await touch('touchStart', finger(0, await table.stripOf('1:1')));
    await touch('touchMove', over);
    await holds('1');
    await touch('touchStart', over, other);
    await touch('touchEnd', other);
    await touch('touchEnd');
    await showsAfter(RUN);
  });

  it('arms no other move by a refused one', async () => {
    const { table } = at;
    await table.clickMove('9-UD');
    await table.says(/That foundation needs the 7♦/);
    await holds();
    await table.click('1');
    await holds('1');
    await table.shows(start);
  });

  it('sends a card home by a double click while another is in hand', async () => {
    await at.table.click('9');
    await at.table.click('3', { clickCount: 2 });
    await showsAfter('3-UC');
  });

  it('says on screen that a card has no move', async () => {
    await at.table.click('9');
    await at.table.says(/Picked up the J♦\. It has nowhere to go/);
  });

  it('picks up nothing after a win', async () => {
    const { table } = at;
    await table.load(positionFrom('KC', { up: 'QC', down: 'AC' }));
    await table.clickMove('1-UC');
    await table.locator('.win').waitFor();
    await table.locator('[data-pile="UC"]').dispatchEvent('click');
    await table.announces(/already won/);
    await holds();
  });

  it('plays a card with one place by one click, if the setting is on', async () => {
    const { table, editor } = at;
    await editor.setSettings({ 'crescent.oneClickPlay': true });
    const position = positionFrom('3S 2S | 7D | 6D | 9D 8D', { up: '2H', rotations: 3 });
    await table.load(position);
    await table.click('1', { clickCount: 2 });
    await table.click('2');
    await holds('2');
    await showsAfter('1-US', position);
    assert.equal(await table.text('.moves'), '1 move');
  });
});

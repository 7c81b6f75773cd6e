import assert from 'node:assert/strict';
import { playAll } from '../../src/engine/rules.ts';
import { meetingExample, positionFrom, twoPlacesExample, words } from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

describe('the table by mouse, touch and pen', () => {
  const at = withTable({ touch: true });
  const example = twoPlacesExample();
  const meeting = meetingExample();
  const showsAfter = (position, moves) => at.table.shows(playAll(position, words(moves)));

  it('only picks a card up on one click, marks its places, and puts it back on Escape', async () => {
    const { table } = at;
    await table.load(example);
    await table.click('1');
    await settles(() => table.pilesThatAre('target'), ['UC', 'DC']);
    await table.keyboard.press('Escape');
    await settles(() => table.pilesThatAre('held'), []);
    await table.shows(example);
  });

  it('says in a quiet line why a move is refused', async () => {
    const { table, window } = at;
    await table.load(example);
    await table.clickMove('1-9');
    await table.says(/An emptied fan takes no cards/);
    await table.dragMove('2-UC');
    await table.says(/That foundation needs the 7♣, not the 9♣/);
    await table.shows(example);
    assert.deepEqual(await window.notifications(), []);
  });

  it('forgives a drop that misses, and ends a drag on Escape', async () => {
    const { table } = at;
    await table.load(example);
    const [x, y] = await table.spotOf('UC');
    for (const escapes of [true, false]) {
      await table.still();
      await table.mouse.move(...(await table.centreOf('[data-pile="1"] .last')));
      await table.mouse.down();
      await table.mouse.move(x - 55, y - 60, { steps: 3 });
      await settles(() => table.pilesThatAre('over'), ['UC']);
      if (escapes) await table.keyboard.press('Escape');
      await table.mouse.up();
      await settles(() => table.pilesThatAre('held'), []);
      await showsAfter(example, escapes ? '' : '1-UC');
    }
  });

  it('lets the player choose between two foundations, and plays to one without asking', async () => {
    const { table } = at;
    await table.load(example);
    await table.click('1', { clickCount: 2 });
    await table.locator('.chooser').getByText('Down foundation').click();
    await showsAfter(example, '1-DC');
    await table.click('3', { button: 'right' });
    await showsAfter(example, '1-DC 3-UC');
    await table.click('1', { clickCount: 2 });
    await showsAfter(example, '1-DC 3-UC 1-UC');
  });

  it('gives the keys to a chooser that a right click opened', async () => {
    const { table } = at;
    await table.load(example);
    await table.click('1', { button: 'right' });
    await table.locator('.chooser').waitFor();
    await table.keyboard.press('Enter');
    await showsAfter(example, '1-UC');
  });

  it('takes a card back off a foundation by drag and by click, and leaves it there', async () => {
    const { table } = at;
    await table.load(example);
    await table.dragMove('UC-1');
    await showsAfter(example, 'UC-1');
    await table.clickMove('DC-2');
    await showsAfter(example, 'UC-1 DC-2');
  });

  it('slides the meeting point in one gesture, and undoes it in one step', async () => {
    const { table } = at;
    await table.load(meeting);
    await table.mouse.move(...(await table.centreOf('#meeting-C')));
    await table.mouse.down();
    await table.mouse.move(...(await table.centreOf('.ruler [aria-label="3|4"]')), { steps: 3 });
    await table.mouse.up();
    await showsAfter(meeting, 'UC-DC UC-DC UC-DC');
    assert.equal(await table.text('.moves'), '3 moves');
    await table.button('Undo').click();
    await table.shows(meeting);
  });

  it('slides and plays in one drop, and undoes both in one step', async () => {
    const { table } = at;
    await table.load(meeting);
    await table.dragMove('1-UC');
    await showsAfter(meeting, 'DC-UC DC-UC DC-UC DC-UC 1-UC');
    await table.button('Undo').click();
    await table.shows(meeting);
  });

  it('lights up the twin and the neighbours of the card pointed at', async () => {
    const { table } = at;
    await table.load(positionFrom('7C 2H | 7C 8C 9C | 6C 5C', { up: '4C', down: '9C' }));
    await table.still();
    await table.locator('[data-at="1:0"]').hover({ position: { x: 30, y: 14 } });
    const lit = (kind) => table.locator(`.fan .${kind}`).evaluateAll((all) => all.map((c) => c.dataset.card));
    await settles(() => lit('twin'), ['7C']);
    assert.deepEqual((await lit('neighbour')).sort(), ['6C', '6C', '8C', '8C']);
  });

  it('lights up no foundation that refuses the card in hand', async () => {
    const { table } = at;
    await table.load(positionFrom('QH KH', { up: 'KC JH', down: 'AC AH' }));
    await table.click('UC');
    await table.says(/It has nowhere to go/);
    assert.equal(await table.locator('.neighbour').count(), 0);
    await table.keyboard.press('Escape');
  });

  it('finishes on request, and is safe against input meanwhile', async () => {
    const { table } = at;
    await table.load(example);
    await table.button('Finish').click();
    await table.clickMove('2-UC');
    await table.keyboard.type('rhf');
    await settles(() => table.text('.win'), /You won!14 moves/);
    await table.keyboard.press('u');
    await table.shows(example);
  });

  it('takes taps, and drags by finger and by pen', async () => {
    const { table, window } = at;
    const devTools = await window.page.context().newCDPSession(window.page);
    await table.load(example);
    for (const pile of ['1', 'UC']) await window.page.touchscreen.tap(...(await table.spotOf(pile)));
    await showsAfter(example, '1-UC');

    const touch = (type, ...spots) =>
      devTools.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
    await table.still();
    await touch('touchStart', await table.centreOf('[data-pile="3"] .last'));
    for (const pile of ['UC', 'DC']) await touch('touchMove', await table.spotOf(pile));
    await touch('touchEnd');
    await showsAfter(example, '1-UC 3-DC');

    await table.still();
    for (const [type, pile] of Object.entries({ mousePressed: '1', mouseMoved: 'UC', mouseReleased: 'UC' })) {
      const [x, y] = await table.centreOf(`[data-pile="${pile}"] .last`);
      const pen = { pointerType: 'pen', button: 'left', buttons: 1, clickCount: 1 };
      await devTools.send('Input.dispatchMouseEvent', { type, x, y, ...pen });
    }
    await showsAfter(example, '1-UC 3-DC 1-UC');
  });
});

describe('the table at 509×420', () => {
  const at = withTable({ ...STILL, touch: true, viewport: { width: 509, height: 420 } });

  it('sends back a card that is dropped squarely on a fan that refuses it, and says why', async () => {
    const position = positionFrom('5H 7D | 2S | 9C 4C | 3H 8D | 9S 4S', { rotations: 3 });
    for (const move of ['1-3', '1-5']) {
      await at.table.load(position);
      await at.table.dragMove(move);
      await at.table.says(/The 7♦ does not go on the 4/);
      await at.table.shows(position);
    }
  });

  it('takes a touch on the ruler for no press of what lies under it', async () => {
    const { table, window } = at;
    const meeting = meetingExample();
    await table.frame.evaluate(() => {
      window.strays = [];
      document.addEventListener('click', ({ target }) => {
        const button = target.closest('button:not(.meeting, .ruler button)');
        if (button) window.strays.push(button.outerHTML);
      });
    });
    for (const point of [1, 2, 3, 4, 5]) {
      await table.load(meeting);
      await window.page.touchscreen.tap(...(await table.centreOf('#meeting-C')));
      await table.locator('.ruler').waitFor();
      await window.page.touchscreen.tap(...(await table.centreOf(`.ruler button:nth-child(${point})`)));
      await table.shows(playAll(meeting, Array(6 - point).fill('UC-DC')));
    }
    assert.deepEqual(await table.frame.evaluate(() => window.strays), []);
  });
});

import assert from 'node:assert/strict';
import { playAll } from '../../src/engine/rules.ts';
import { steerTo } from '../support/keyboard.mjs';
import { meetingExample, twoPlacesExample, words } from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

describe('the table by keyboard and screen reader', () => {
  const at = withTable(STILL);
  const example = twoPlacesExample();
  const press = (key) => at.table.keyboard.press(key);
  const goTo = (pile) => steerTo(at.table, pile);
  const showsAfter = (position, moves) => at.table.shows(playAll(position, words(moves)));

  it('shows its cursor only once a key steers it', async () => {
    assert.deepEqual(await at.table.pilesThatAre('cursor'), []);
    await press('ArrowRight');
    await settles(() => at.table.pilesThatAre('cursor'), ['9']);
  });

  it('keeps the order of page keys and key bindings typed in a burst', async () => {
    await at.table.load(example);
    await goTo('1');
    for (const key of ['t', 'Enter', 'u', 'Control+y', 'ArrowRight', 'r']) await press(key);
    await showsAfter(example, '1-UC R');
  });

  it('plays to a foundation with F, asking where there are two', async () => {
    await at.table.load(example);
    await goTo('1');
    await press('f');
    await at.table.locator('.chooser').waitFor();
    await press('Enter');
    await showsAfter(example, '1-UC');
    await press('f');
    await showsAfter(example, '1-UC 1-UC');
  });

  it('slides the meeting point with S', async () => {
    await at.table.load(meetingExample());
    await goTo('UC');
    await press('s');
    await at.table.locator('.ruler').waitFor();
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await press(key);
    await showsAfter(meetingExample(), 'DC-UC DC-UC');
  });

  it('offers the legal moves as a quick pick', async () => {
    await at.table.load(example);
    await press('m');
    await at.window.pick('Seven of clubs from fan 3 to the down foundation');
    await showsAfter(example, '3-DC');
  });

  it('lists its keys on ?', async () => {
    await at.table.focused();
    await press('?');
    await settles(() => at.table.text('[role=dialog]'), /Rotate the fans/);
    await press('Escape');
    await settles(() => at.table.text('[role=dialog]'), '');
  });

  it('names its piles, and reads out what is asked for', async () => {
    const { table } = at;
    await table.load(example);
    for (const name of [
      'Fan 1, seven of clubs on top, 2 cards, run of 2, needed: seven of clubs',
      'Fan 4, closed',
      'Clubs up foundation, six of clubs on top, needs the seven of clubs',
    ]) {
      assert.equal(await table.button(name).count(), 1, name);
    }
    await goTo('1');
    await press('i');
    await table.announces('Fan 1, bottom to top: eight of clubs, seven of clubs.');
    await press('w');
    await table.announces('The foundations need: seven of clubs, seven of clubs.');
    await press('b');
    await table.announces(/1:\seight of clubs, 2:\sking of clubs, 3:\sace of clubs/);
  });

  it('announces each move and each refusal once', async () => {
    const { table } = at;
    await table.load(example);
    await goTo('2');
    await table.frame.evaluate(() => {
      window.heard = [];
      for (const live of document.querySelectorAll('[aria-live]')) {
        const listener = new MutationObserver(() => window.heard.push(live.textContent.trim()));
        listener.observe(live, { childList: true, subtree: true, characterData: true });
      }
    });
    for (const key of ['f', 'f', 'r', 'u']) await press(key);
    await settles(
      () => table.frame.evaluate(() => window.heard),
      [
        'No foundation takes the nine of clubs yet.',
        'No foundation takes the nine of clubs yet.',
        'Fans rotated. 0 rotations left. This game is lost. Clubs cannot be finished: a suit must end on an ace or a king with none of its suit beneath it (an anchor), and they can get none.',
        'Undone: rotate the fans. Only plain foundation plays remain.',
      ],
    );
    assert.equal(await table.locator('[aria-live], [role=alert]').count(), 2);
  });
});

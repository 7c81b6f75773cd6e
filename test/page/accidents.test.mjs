import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { playAll } from '../../src/engine/rules.ts';
import { afterAllInput, hold, pressOnLayout } from '../support/keyboard.mjs';
import { gameAfter, meetingExample, positionFrom, twoPlacesExample, words } from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

describe('no accidents', () => {
  const keyBindings = [
    { key: '1', command: 'crescent.rotate' },
    { key: 'f7', command: 'crescent.undo' },
    { key: 'ctrl+alt+j', command: 'crescent.redo' },
    { key: 'k', command: 'crescent.showKeys' },
    ...['d', 'f', 's', 'w', 'space', 'right'].map((key) => ({
      key: `ctrl+k ${key}`,
      command: 'crescent.toggleClock',
    })),
  ];
  const at = withTable({ settings: { ...STILL.settings, 'crescent.deals': 'random' }, keyBindings });
  const example = positionFrom('8C 7C | KC QC JC TC 9C KD | AC 2C 3C 4C 5C 6C 7C', {
    up: '6C QD',
    down: '8C AD',
    rotations: 3,
  });
  const winnable = twoPlacesExample();
  const gameOnShow = () => at.table.locator('.board').getAttribute('data-game');
  const isOpen = (popup, count = 1) => settles(() => at.table.locator(`.popup${popup}`).count(), count);
  const doubleClick = async (selector) => at.table.mouse.dblclick(...(await at.table.centreOf(selector)));

  async function type(keys) {
    for (const key of words(keys)) await at.table.keyboard.press(key);
  }

  async function endsAt(position, moves = '') {
    await afterAllInput(at.table);
    await at.table.shows(playAll(position, moves ? words(moves) : []));
  }

  async function startOn(pile, position = example) {
    await at.table.load(position);
    await at.table.click(pile);
    await type('Escape');
  }

  /** The first move is not answered until all the keys are down, since it cannot be saved. */
  async function typeAhead(keys) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    at.editor.beforeFileOperation = () => released;
    await type(keys);
    at.editor.beforeFileOperation = undefined;
    release();
  }

  /** After one new deal, and not after two, Undo returns to the game before. */
  async function assertDealsOnce(deal) {
    const before = await gameOnShow();
    await deal();
    await afterAllInput(at.table);
    assert.notEqual(await gameOnShow(), before);
    assert.deepEqual(await at.table.pilesThatAre('held'), []);
    await type('u');
    await settles(gameOnShow, before);
  }

  describe('a held key', () => {
    for (const key of ['r', '1']) {
      it(`rotates once: ${key}`, async () => {
        await at.table.load(example);
        await hold(at.table, key, 4);
        await endsAt(example, 'R');
      });
    }

    it('deals once', () => assertDealsOnce(() => hold(at.table, 'n', 4)));

    it('plays one card', async () => {
      await startOn('1', playAll(example, ['3-UC']));
      const before = await at.table.piles();
      await hold(at.table, 'f', 4);
      await afterAllInput(at.table);
      assert.equal((await at.table.piles())[1], before[1].split(' ')[0]);
    });

    it('presses a button once', async () => {
      await at.table.load(example);
      await at.table.locator('.rotate').focus();
      await hold(at.table, 'Enter', 4);
      await endsAt(example, 'R');
      await type('Space');
      await endsAt(example, 'R R');
    });

    it('shows a hint, which only another press plays', async () => {
      await at.table.load(winnable);
      await hold(at.table, 'h', 4);
      await at.table.locator('.message.hint').waitFor();
      await endsAt(winnable);
      await type('h');
      await settles(() => at.table.text('.moves'), /^[1-9]/);
    });

    it('undoes to the start of this game, however slowly it repeats', async () => {
      await at.table.deal(7);
      await type('r r');
      await afterAllInput(at.table);
      await at.table.deal(8);
      await type('r r');
      for (let i = 0; i < 5; i++) {
        await at.table.keyboard.down('u');
        await afterAllInput(at.table);
        at.editor.skipTime(1000);
      }
      await at.table.keyboard.up('u');
      await at.table.shows(dealPosition(8));
      await hold(at.table, 'u', 4);
      await endsAt(dealPosition(7), 'R R');
    });
  });

  describe('a double click', () => {
    it('rotates once, where two clicks or two commands rotate twice', async () => {
      await at.table.load(example);
      await doubleClick('.rotate');
      await endsAt(example, 'R');
      await at.table.locator('.rotate').click();
      await endsAt(example, 'R R');
      await at.table.load(example);
      await Promise.all([1, 2].map(() => at.window.execute('crescent.rotate')));
      await at.table.shows(playAll(example, words('R R')));
    });

    it('deals once', () => assertDealsOnce(() => doubleClick('[data-action=newDeal]')));

    it('shows a hint, where two commands also play it', async () => {
      await at.table.load(winnable);
      await doubleClick('.tools [data-action=hint]');
      await at.table.locator('.message.hint').waitFor();
      await endsAt(winnable);
      await at.table.load(winnable);
      await Promise.all([1, 2].map(() => at.window.execute('crescent.hint')));
      await settles(() => at.table.text('.moves'), /^[1-9]/);
    });

    it('undoes twice, but not in two games', async () => {
      await at.table.load(gameAfter(example, words('R R R')));
      await doubleClick('.tools [data-action=undo]');
      await endsAt(example, 'R');
      await at.table.deal(8);
      await doubleClick('.tools [data-action=undo]');
      await endsAt(example, 'R');
    });

    it('deals once from the win screen', async () => {
      await at.table.load(winnable);
      await type('Shift+F');
      await at.table.locator('.win').waitFor();
      await assertDealsOnce(() => doubleClick('.win .primary'));
    });

    it('does not reach what lay under a button', async () => {
      await at.table.load(example);
      await at.table.locator('#more-menu-button').click();
      await at.table.frame.evaluate(() => {
        window.presses = 0;
        document.addEventListener('pointerdown', () => window.presses++);
      });
      await at.table.frame.getByRole('menuitem', { name: /keys/i }).dblclick({ delay: 40 });
      await isOpen('.keys');
      assert.equal(await at.table.frame.evaluate(() => window.presses), 1);
      await type('Escape');
    });
  });

  describe('a menu or the keys dialog', () => {
    const openers = {
      'the dialog': () => type('?'),
      'the menu': () => at.table.locator('#more-menu-button').click(),
    };
    for (const [name, open] of Object.entries(openers)) {
      it(`lets no key act behind ${name}`, async () => {
        await startOn('2');
        await open();
        await isOpen('');
        await type('r n f t 1 h Shift+F Control+z Escape');
        await endsAt(example);
        assert.deepEqual(await at.table.pilesThatAre('held'), []);
      });

      it(`closes ${name} for a command from elsewhere`, async () => {
        await at.table.load(example);
        await open();
        await isOpen('');
        await at.window.runCommand('Crescent: Rotate Fans');
        await isOpen('', 0);
        await at.table.shows(playAll(example, ['R']));
      });
    }

    for (const [popup, position, pile, key] of [
      ['.chooser', example, '1', 'f'],
      ['.ruler', meetingExample(), '1', 's'],
    ]) {
      it(`lets no key act behind the ${popup.slice(1)}`, async () => {
        await startOn(pile, position);
        await type(key);
        await isOpen(popup);
        await type('r n d f t e 1 h Shift+F Escape');
        await endsAt(position);
      });
    }

    it('keeps apart the keys that can be rebound', async () => {
      await type('k');
      const keysIn = (name) => at.table.frame.getByRole('group', { name }).locator('kbd').allTextContents();
      await isOpen('.keys');
      const [fixed, bound] = [await keysIn('Fixed keys'), await keysIn('Keys you can change')];
      assert.ok(fixed.includes('F') && !fixed.includes('R'));
      assert.ok(bound.includes('R') && !bound.includes('F'));
      await type('k');
      await isOpen('', 0);
    });
  });

  describe("the editor's chords", () => {
    for (const key of ['d', 'f', 's', 'w', 'Space', 'ArrowRight']) {
      it(`run, and leave the card in hand: Ctrl+K ${key}`, async () => {
        await at.table.load(example);
        const clocks = await at.table.locator('.clock').count();
        await at.table.click('2');
        await type(`Control+k ${key}`);
        await settles(() => at.table.locator('.clock').count(), 1 - clocks);
        await endsAt(example);
        assert.deepEqual(
          [await at.table.pilesThatAre('held'), await at.table.pilesThatAre('cursor')],
          [['2'], ['2']],
        );
      });
    }

    it('take no key that follows a shortcut which is no chord', async () => {
      await startOn('2');
      await typeAhead(
        'Control+b f Control+z Control+b ArrowLeft Control+b f Control+b ArrowDown Control+b Enter',
      );
      await endsAt(example, '1-DC');
    });
  });

  describe('keys typed ahead', () => {
    it('reach a chooser that is not open yet', async () => {
      await startOn('2');
      await typeAhead('f ArrowLeft f ArrowDown Enter ArrowRight ArrowRight f Enter');
      await endsAt(example, '2-UD 1-DC 3-UC');
    });

    it('keep their order when they are rebound, with unbound ones among them', async () => {
      await startOn('2');
      await typeAhead('f x F7 9 Control+Alt+j ArrowLeft f Enter x 1 F7 f 1');
      await endsAt(example, '2-UD 1-UC 1-UC R');
    });

    it('do not act behind a dialog that is not open yet', async () => {
      await startOn('2');
      await typeAhead('f k r Escape ? r Escape');
      await endsAt(example, '2-UD');
    });

    it('wait for no timer after an unbound key', async () => {
      await startOn('2');
      await at.table.frame.evaluate(() => {
        window.realTimeout = window.setTimeout;
        window.setTimeout = (run, ms) => (ms ? 0 : window.realTimeout(run));
      });
      await type('x f');
      await endsAt(example, '2-UD');
      await at.table.frame.evaluate(() => void (window.setTimeout = window.realTimeout));
    });
  });

  it('takes its keys on a Russian layout', async () => {
    await startOn('2');
    await pressOnLayout(at.table, 'W', 'ц');
    await at.table.announces(/The foundations need/);
    await pressOnLayout(at.table, 'T', 'е');
    await settles(() => at.table.pilesThatAre('cursor'), ['UD']);
    await pressOnLayout(at.table, 'F', 'а');
    await pressOnLayout(at.table, 'R', 'к');
    await endsAt(example, '2-UD R');
  });
});

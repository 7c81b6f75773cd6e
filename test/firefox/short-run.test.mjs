import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readManifest } from '../../scripts/lib/build.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { installExtensions, startCodeServer } from '../../scripts/lib/code-server.mjs';
import { openProfile, writeSettings } from '../../scripts/lib/profile.mjs';
import { endsOf } from '../../src/engine/moves.ts';
import { mapPiles } from '../../src/engine/piles.ts';
import { play } from '../../src/engine/rules.ts';
import { ownVsix, until } from '../support/editor.mjs';
import { PROBE_BINDINGS } from '../support/editor/probes.mjs';
import { KEYS, startFirefox } from '../support/firefox.mjs';
import { wonDeal } from '../support/lines.mjs';
import { pileText } from '../support/positions.mjs';
import { savedGame } from '../support/storage.mjs';
import { settles } from '../support/table.mjs';

describe('the game in Firefox, in the web-worker host', () => {
  const { start, line, after: afterMoves } = wonDeal(7);
  let server, firefox, storageDir;

  const text = (selector) =>
    firefox.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
  const piles = () =>
    firefox.evaluate(() =>
      Object.fromEntries(
        [...document.querySelectorAll('[data-pile]')].map((pile) => [
          pile.dataset.pile,
          [...pile.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card).join(' '),
        ]),
      ),
    );
  const shows = (position) =>
    settles(
      piles,
      mapPiles((pile) => pileText(position, pile)),
    );
  const still = () =>
    settles(
      () => firefox.evaluate(() => document.getAnimations().some((a) => a.playState === 'running')),
      false,
    );

  async function load() {
    await firefox.goto(`${server.url}/?ew=true`);
    const isReady = () => performance.getEntriesByName('code/didLoadExtensions').length > 0;
    await until('the workbench', () => firefox.evaluate(isReady));
  }

  async function openPalette() {
    await firefox.press(KEYS.f1);
    await firefox.enterWorkbench();
    await firefox.find('.quick-input-widget input:focus');
  }

  async function runCommand(title) {
    await openPalette();
    await firefox.type(title);
    const row = `.quick-input-list .monaco-list-row[aria-label^="${title}"]`;
    await firefox.click(row);
  }

  async function focusTable() {
    await firefox.enterWorkbench();
    const takesKeys = () => {
      const event = new KeyboardEvent('keydown', {
        code: 'F18',
        keyCode: 129,
        bubbles: true,
        cancelable: true,
      });
      return !document.activeElement.dispatchEvent(event);
    };
    await until('the key bindings to be on', () => firefox.evaluate(takesKeys));
    await firefox.enterWebview('[data-card]');
  }

  before(async () => {
    const { publisher, name } = readManifest();
    const profile = openProfile(tempDir('editor').path, {
      'remote.extensionKind': { [`${publisher}.${name}`]: ['web'] },
      'window.confirmBeforeClose': 'never',
      'workbench.commandPalette.history': 0,
    });
    storageDir = join(profile.userDir, 'globalStorage', `${publisher}.${name}`);
    const deal = { key: 'ctrl+alt+7', command: 'crescent.playDeal', args: 7 };
    writeSettings(join(profile.userDir, 'keybindings.json'), [...PROBE_BINDINGS, deal]);
    await installExtensions(profile, [await ownVsix()]);
    server = await startCodeServer(profile);
    firefox = await startFirefox();
    await load();
  });

  after(() => Promise.all([firefox?.stop(), server?.kill()]));

  it('deals a game that the solver has won', async () => {
    await runCommand('Crescent: Open Table');
    await focusTable();
    await settles(() => text('.facts'), /Winnable · \w+Can be won with/);
  });

  it('rotates and undoes by key, and leaves the palette its letters', async () => {
    await firefox.press(KEYS.control, KEYS.alt, '7');
    await shows(start);
    await firefox.type('r');
    await shows(play(start, 'R'));
    await openPalette();
    await firefox.type('nru');
    assert.equal(await firefox.evaluate(() => document.activeElement.value), '>nru');
    await firefox.press(KEYS.escape);
    await focusTable();
    await firefox.press(KEYS.control, 'z');
    await shows(start);
  });

  it('plays by click, by drag and by hint', async () => {
    const [clicked, dragged] = line.slice(0, 2).map(endsOf);
    await still();
    for (const pile of [clicked.from, clicked.to]) await firefox.click(`[data-pile="${pile}"]`);
    await shows(afterMoves(1));
    await still();
    await firefox.drag(`[data-pile="${dragged.from}"] .last`, `[data-pile="${dragged.to}"]`);
    await shows(afterMoves(2));
    await firefox.type('hh');
    await settles(async () => parseInt(await text('.moves')) > 2, true);
  });

  it('has the game after a reload', async () => {
    const before = await piles();
    // A move is shown unsaved if the disk takes over half a second, as it can on a busy machine.
    const saved = async () => {
      const { position } = (await savedGame({ storageDir })).game;
      return mapPiles((pile) => pileText(position, pile));
    };
    await settles(saved, before);
    await load();
    await runCommand('Crescent: Open Table');
    await focusTable();
    await settles(piles, before);
  });

  it('shows the statistics and the guide', async () => {
    await runCommand('Crescent: Statistics');
    await firefox.enterWebview('.today');
    await settles(() => text('body'), /Unfinished/);
    await runCommand('Crescent: How to Play');
    await firefox.enterWebview('.guide .try');
    assert.match(await text('.guide'), /foundation/);
  });
});

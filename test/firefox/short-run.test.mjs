import assert from 'node:assert/strict';
import { join } from 'node:path';
import { readManifest } from '../../scripts/lib/build.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { installExtensions, startCodeServer } from '../../scripts/lib/code-server.mjs';
import { openProfile, writeSettings } from '../../scripts/lib/profile.mjs';
import { endsOf } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/rules.ts';
import { DrivenEditor } from '../support/driven-editor.mjs';
import { ownVsix } from '../support/editor.mjs';
import { PROBE_BINDINGS } from '../support/editor/probes.mjs';
import { startFirefox } from '../support/firefox.mjs';
import { wonDeal } from '../support/lines.mjs';
import { savedGame } from '../support/storage.mjs';
import { pilesOf, settles } from '../support/table.mjs';
import { KEYS } from '../support/webdriver.mjs';

describe('the game in Firefox, in the web-worker host', () => {
  const { start, line, after: afterMoves } = wonDeal(7);
  let server, firefox, editor, storageDir;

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
    editor = new DrivenEditor(firefox);
    await editor.load(server.url);
  });

  after(() => Promise.all([firefox?.stop(), server?.kill()]));

  it('deals a game that the solver has won', async () => {
    await editor.runCommand('Crescent: Open Table');
    await editor.focusTable();
    await settles(() => editor.text('.facts'), /Winnable · \w+Can be won with/);
  });

  it('rotates and undoes by key, and leaves the palette its letters', async () => {
    await firefox.press(KEYS.control, KEYS.alt, '7');
    await editor.shows(start);
    await firefox.type('r');
    await editor.shows(play(start, 'R'));
    await editor.openPalette();
    await firefox.type('nru');
    assert.equal(await firefox.evaluate(() => document.activeElement.value), '>nru');
    await firefox.press(KEYS.escape);
    await editor.focusTable();
    await firefox.press(KEYS.control, 'z');
    await editor.shows(start);
  });

  it('plays by click, by drag and by hint', async () => {
    const [clicked, dragged] = line.slice(0, 2).map(endsOf);
    for (const pile of [clicked.from, clicked.to]) await firefox.click(`[data-pile="${pile}"]`);
    await editor.shows(afterMoves(1));
    await firefox.drag(`[data-pile="${dragged.from}"] .last`, `[data-pile="${dragged.to}"]`);
    await editor.shows(afterMoves(2));
    await firefox.type('hh');
    await settles(async () => parseInt(await editor.text('.moves')) > 2, true);
  });

  it('has the game after a reload', async () => {
    const before = await editor.piles();
    // A move is shown unsaved if the disk is slow, as it can be on a busy machine.
    const saved = async () => pilesOf((await savedGame({ storageDir })).game.position);
    await settles(saved, before);
    await editor.load(server.url);
    await editor.runCommand('Crescent: Open Table');
    await editor.focusTable();
    await settles(() => editor.piles(), before);
  });

  it('shows the statistics and the guide', async () => {
    await editor.runCommand('Crescent: Statistics');
    await firefox.enterWebview('.today');
    await settles(() => editor.text('body'), /Unfinished/);
    await editor.runCommand('Crescent: How to Play');
    await firefox.enterWebview('.guide .try');
    assert.match(await editor.text('.guide'), /foundation/);
  });
});

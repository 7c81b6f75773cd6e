import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { installExtensions, startCodeServer } from '../../scripts/lib/code-server.mjs';
import { openProfile, writeSettings } from '../../scripts/lib/profile.mjs';
import { endsOf } from '../../src/engine/moves.ts';
import { play } from '../../src/engine/rules.ts';
import { lessonStart } from '../../src/lessons/lessons.ts';
import { makeGame } from '../../src/notation/write.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { DrivenEditor } from '../support/driven-editor.mjs';
import { ownVsix } from '../support/editor.mjs';
import { PROBE_BINDINGS } from '../support/editor/probes.mjs';
import { wonDeal } from '../support/lines.mjs';
import { slipExample } from '../support/positions.mjs';
import { settles } from '../support/table.mjs';
import { KEYS } from '../support/webdriver.mjs';
import { startWebKit } from '../support/webkit.mjs';

const BINDINGS = [
  { key: 'ctrl+alt+5', command: 'crescent.lesson' },
  { key: 'ctrl+alt+6', command: 'crescent.review' },
  { key: 'ctrl+alt+7', command: 'crescent.playDeal', args: 7 },
  { key: 'ctrl+alt+8', command: 'crescent.puzzle', args: 1001 },
  { key: 'ctrl+alt+9', command: 'crescent.playDeal', args: makeGame(slipExample()) },
];

describe('the game in WebKit', () => {
  const { start, line, after: afterMoves } = wonDeal(7);
  let server, webkit, editor, liveSettingsFile;

  /** Fails if a part of the page is too wide for its place. `CRESCENT_SCREENSHOTS` names a folder for its picture. */
  async function assertFits(name, parts) {
    const folder = process.env.CRESCENT_SCREENSHOTS;
    if (folder) {
      // A picture taken at once can show an earlier frame.
      await sleep(1000);
      writeFileSync(join(folder, `${name}.png`), await webkit.screenshot());
    }
    const spilling = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.className);
    await settles(() => webkit.evaluate(spilling, `html, button, ${parts}`), []);
  }

  async function clickMove(move) {
    const { from, to } = endsOf(move);
    for (const pile of [from, to]) await webkit.click(`[data-pile="${pile}"] .last`);
  }

  before(async () => {
    const profile = openProfile(tempDir('editor').path, { 'workbench.commandPalette.history': 0 });
    writeSettings(join(profile.userDir, 'keybindings.json'), [...PROBE_BINDINGS, ...BINDINGS]);
    // code-server notices an outside change only to these, its "remote" settings.
    liveSettingsFile = join(profile.userDir, '..', 'Machine', 'settings.json');
    writeSettings(liveSettingsFile, {});
    await installExtensions(profile, [await ownVsix()]);
    server = await startCodeServer(profile);
    webkit = await startWebKit();
    editor = new DrivenEditor(webkit);
    await editor.load(server.url);
  });

  after(() => Promise.all([webkit?.stop(), server?.kill()]));

  it('deals a game that the solver has won', async () => {
    await editor.runCommand('Crescent: Open Table');
    await editor.focusTable();
    await settles(() => editor.text('.facts'), /Winnable · \w+Can be won with/);
    await assertFits('table', '.top, .felt, .bar');
  });

  it('rotates and undoes by key', async () => {
    await webkit.press(KEYS.control, KEYS.alt, '7');
    await editor.shows(start);
    await webkit.type('r');
    await editor.shows(play(start, 'R'));
    await webkit.press(KEYS.control, 'z');
    await editor.shows(start);
  });

  it('plays by click, by drag and by keys', async () => {
    await clickMove(line[0]);
    await editor.shows(afterMoves(1));
    const { from, to } = endsOf(line[1]);
    await webkit.drag(`[data-pile="${from}"] .last`, `[data-pile="${to}"] .last`);
    await editor.shows(afterMoves(2));
    const third = endsOf(line[2]);
    for (let fan = Number(from); fan < Number(third.from); fan++) await webkit.press(KEYS.right);
    await webkit.type('t');
    await webkit.find(`[data-pile="${third.to}"].target:focus`);
    await assertFits('held', '.top, .felt, .bar');
    await webkit.press(KEYS.enter);
    await editor.shows(afterMoves(3));
  });

  it('opens a menu by mouse, and closes it by key', async () => {
    await webkit.click('#more-menu-button');
    await webkit.find('[role=menu] button:focus');
    await assertFits('menu', '.popup');
    await webkit.press(KEYS.escape);
    await settles(() => editor.text('[role=menu]'), '');
  });

  it('has a puzzle solved, with the keyboard on Next', async () => {
    const puzzle = CATALOG.at(1001);
    let position = puzzle.start;
    await webkit.press(KEYS.control, KEYS.alt, '8');
    await editor.shows(position);
    for (const move of puzzle.steps.flat()) {
      await clickMove(move);
      await editor.shows((position = play(position, move)));
    }
    await webkit.find('.reward button:focus');
    assert.match(await editor.text('.message'), /^Solved!/);
    await assertFits('puzzle', '.top, .felt, .bar, .popup');
  });

  it('goes on to the next step of a lesson', async () => {
    await webkit.press(KEYS.control, KEYS.alt, '5');
    await editor.shows(lessonStart('basics'));
    await webkit.find('.arrow');
    await clickMove('9-UH');
    await settles(() => editor.text('.message'), /^Each suit also has a down foundation/);
    await assertFits('lesson', '.top, .felt, .bar');
  });

  it('reviews a lost game, and steps through it', async () => {
    const game = slipExample();
    await webkit.press(KEYS.control, KEYS.alt, '9');
    await editor.shows(game.position);
    await webkit.press(KEYS.control, KEYS.alt, '6');
    await settles(() => editor.text('.message'), /^The win slipped away at move 2/);
    await assertFits('review', '.top, .felt, .bar');
    await webkit.click('.timeline input');
    await webkit.press(KEYS.home);
    await editor.shows(game.start);
  });

  it('shows the statistics', async () => {
    await editor.runCommand('Crescent: Statistics');
    await webkit.enterWebview('.today');
    await settles(() => editor.text('body'), /Unfinished/);
    await assertFits('statistics', 'main');
  });

  it('shows the guide', async () => {
    await editor.runCommand('Crescent: How to Play');
    await webkit.enterWebview('.guide .try');
    assert.match(await editor.text('.guide'), /foundation/);
    await assertFits('guide', 'main');
  });

  it('plays on the docked table', async () => {
    writeSettings(liveSettingsFile, { 'crescent.location': 'panel', 'window.title': 'Docked' });
    await webkit.enterWorkbench();
    await settles(() => webkit.evaluate(() => document.title), 'Docked');
    await editor.runCommand('Crescent: Open Table');
    await webkit.find('.part.panel .action-item.checked [aria-label^=Crescent]');
    await editor.focusTable();
    await webkit.press(KEYS.control, KEYS.alt, '7');
    await editor.shows(start);
    await clickMove(line[0]);
    await editor.shows(afterMoves(1));
    await assertFits('docked', '.top, .felt, .bar');
  });
});

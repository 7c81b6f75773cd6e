import assert from 'node:assert/strict';
import { play, playAll } from '../../src/engine/rules.ts';
import { until } from './editor.mjs';
import { visibleWebviews } from './editor/webviews.mjs';
import { wonDeal } from './lines.mjs';
import { STILL, withRealTable } from './suite.mjs';
import { settles, tableIn } from './table.mjs';

const TOGGLE = 'ControlOrMeta+Shift+9';
const MARKUP = '<b>9♦</b> & a bug';

/** Each task waits for a file named after it, and exits with the number in it. */
const WAIT = `const fs = require('node:fs');
setInterval(() => {
  const code = fs.existsSync(process.argv[2]) && fs.readFileSync(process.argv[2], 'utf8');
  if (code) (fs.rmSync(process.argv[2]), console.log('over'), process.exit(Number(code)));
}, 50);`;

const task = (label, more) => ({
  label,
  type: 'process',
  command: process.execPath,
  args: ['wait.cjs', 'exit'],
  problemMatcher: [],
  presentation: { reveal: 'never', panel: 'dedicated' },
  ...more,
});
const TASKS = [
  task('build', { type: 'shell' }),
  task(MARKUP),
  task('watch', { isBackground: true, args: ['wait.cjs', 'never'] }),
];

/** Call in a `describe`: the table's three places, its key, and real work, in a real editor. */
export function docking({ prepare = () => ({}), hasShellEvents = true } = {}) {
  const at = withRealTable(async () => ({
    files: {
      'notes.txt': '',
      'wait.cjs': WAIT,
      '.vscode/tasks.json': JSON.stringify({ version: '2.0.0', tasks: TASKS }),
    },
    keyBindings: [{ key: 'f2', command: 'undo' }],
    viewport: { width: 1400, height: 850 },
    settings: {
      ...STILL.settings,
      'editor.quickSuggestions': { other: 'off' },
      'terminal.integrated.gpuAcceleration': 'off',
    },
    ...(await prepare()),
  }));
  const { start } = wonDeal(7);
  const rotated = play(start, 'R');
  const inWorkbench = (selector) => at.window.page.locator(selector);
  const press = (key) => at.window.page.keyboard.press(key);
  const tables = async () => (await visibleWebviews(at.window.page)).length;
  const tabs = () => inWorkbench('.tabs-container .tab .label-name').allInnerTexts();
  const finish = (code) => at.editor.writeFile('exit', String(code));

  async function clickTable() {
    await at.table.locator('.felt').click({ position: { x: 4, y: 4 } });
    await at.table.focused();
  }

  async function runTask(name) {
    await at.window.runCommand('Tasks: Run Task');
    await at.window.pick(name);
    await clickTable();
  }

  async function shown() {
    at.table = await tableIn(at.window);
    await at.table.shows(rotated);
    await at.table.focused();
    assert.equal(await tables(), 1);
  }

  async function moveTo(item) {
    const { frame } = at.table;
    await at.table.choose('More', item);
    await until('the old page to go', () => frame.isDetached());
    await shown();
  }

  async function assertBackInFile() {
    await settles(tables, 0);
    await inWorkbench('.monaco-editor.focused[data-uri$="notes.txt"]').waitFor();
  }

  async function assertKeysWork() {
    await at.table.keyboard.press('r');
    await at.table.shows(playAll(start, ['R', 'R']));
    await at.table.keyboard.press('ControlOrMeta+z');
    await at.table.shows(rotated);
  }

  async function assertToggles() {
    await press(TOGGLE);
    await assertBackInFile();
    await press(TOGGLE);
    await shown();
    await assertKeysWork();
  }

  before(async () => {
    await at.table.deal(7);
    await at.table.keyboard.press('r');
    await at.table.shows(rotated);
    // The old editor's build cannot search for files.
    await inWorkbench('.activitybar .codicon-explorer-view-icon').click();
    await inWorkbench('.explorer-folders-view .label-name:has-text("notes.txt")').dblclick();
    await inWorkbench('.editor-instance .view-lines').click();
    await assertBackInFile();
    await press(TOGGLE);
    await shown();
  });

  it('goes there and back by one key, in a tab, and adds nothing to the panel', async () => {
    await assertToggles();
    await press('ControlOrMeta+j');
    await inWorkbench('.part.panel .action-label:text-is("Problems")').click();
    assert.equal(await inWorkbench('.part.panel .action-label:text-is("Crescent")').count(), 0);
    await press('ControlOrMeta+j');
    await clickTable();
  });

  it('moves beside the code, where the status bar and the menu do as the key does', async () => {
    await moveTo('beside the code');
    assert.equal(await inWorkbench('.editor-group-container').count(), 2);
    await assertToggles();
    const item = inWorkbench('.statusbar-item:has-text("Crescent")');
    await item.click();
    await assertBackInFile();
    await item.click();
    await shown();
    await at.table.choose('More', 'Hide the table');
    await assertBackInFile();
    await at.window.runCommand('Crescent: Show or Hide Table');
    await shown();
  });

  it('moves to the panel, shows every card there, and takes no key from a file or a terminal', async () => {
    await moveTo('in the panel');
    assert.deepEqual(await tabs(), ['notes.txt']);
    assert.deepEqual(await at.table.overflowing(), []);
    await assertToggles();
    await inWorkbench('.editor-instance .view-lines').click();
    await at.table.keyboard.type('rn');
    await settles(() => inWorkbench('.editor-instance .view-lines').innerText(), 'rn');
    await press('ControlOrMeta+s');
    await at.window.runCommand('Terminal: Create New Terminal');
    await inWorkbench('.xterm.focus').waitFor();
    await settles(tables, 0);
    await press(TOGGLE);
    await shown();
  });

  it('has the keyboard back after a question that is left by Escape', async () => {
    await press('m');
    await at.window.quickPickItems();
    await press('Escape');
    await shown();
  });

  it('tells the end of a task, as text, and leads to its output', async () => {
    const { table } = at;
    for (const name of ['watch', 'bug']) await runTask(name);
    await settles(() => table.locator('.work-sign').getAttribute('aria-label'), `Running: ${MARKUP}`);
    finish(3);
    await settles(() => table.text('.work-notice p'), `${MARKUP} failed`);
    await table.announces(/failed\.$/);
    assert.equal(await table.locator('.work-sign').getAttribute('aria-label'), null);
    await table.focused();
    await table.button('Show output').click();
    await settles(tables, 0);
    await settles(() => inWorkbench('.xterm.focus .xterm-rows').innerText(), /over/);
    await press(TOGGLE);
    await shown();
    assert.equal(await at.table.text('.work-notice'), '');
  });

  it('says that a terminated task ended, and not that it passed', async () => {
    await at.window.runCommand('Tasks: Terminate Task');
    await at.window.pick('watch');
    await settles(() => at.table.text('.work-notice p'), 'watch ended');
  });

  if (hasShellEvents)
    it("tells the end of a long command, by its program's name alone", async () => {
      await at.window.runCommand('Terminal: Create New Terminal');
      await settles(() => inWorkbench('.xterm.focus .xterm-rows').innerText(), /\S/);
      await at.table.keyboard.type(`true\nTOKEN=secret ${process.execPath} wait.cjs exit\n`);
      await press(TOGGLE);
      await shown();
      await settles(() => at.table.locator('.work-sign').getAttribute('aria-label'), 'Running: node');
      finish(0);
      await settles(() => at.table.text('.work-notice p'), 'node passed');
      assert.doesNotMatch(await at.table.frame.content(), /secret/);
    });

  it('plays in a side bar, and is put away there without closing the panel', async () => {
    await at.window.runCommand('View: Move View');
    await at.window.pick('Crescent');
    await at.window.pick('New Side Bar Entry');
    await inWorkbench('.part.sidebar .title-label:has-text("Crescent")').waitFor();
    await at.window.runCommand('View: Focus Problems (Errors, Warnings, Infos)');
    await press(TOGGLE);
    await shown();
    await assertToggles();
    assert.ok(await inWorkbench('.part.panel').isVisible());
  });

  it('is put away at once when work ends, if the setting says so', async () => {
    await at.editor.setSettings({ 'crescent.whenWorkEnds': 'hide' });
    await runTask('build');
    await settles(() => at.table.locator('.work-sign').getAttribute('aria-label'), 'Running: build');
    finish(0);
    await assertBackInFile();
  });

  // code-server runs no task until a terminal has been shown, so the reload comes after the tasks.
  it('comes back after a reload', async () => {
    await press(TOGGLE);
    await shown();
    await at.window.reload();
    at.table = await tableIn(at.window);
    await at.table.shows(rotated);
    await press(TOGGLE);
    await shown();
    await assertKeysWork();
  });

  it('moves back to a tab, where the editor’s own Undo acts on the game', async () => {
    await moveTo('in a tab');
    assert.deepEqual(await tabs(), ['notes.txt', 'Crescent']);
    await press('F2');
    await at.table.shows(start);
  });
}

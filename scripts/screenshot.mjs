// npm run screenshot: retakes the README's pictures from the packaged extension in a real editor.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wonDeal } from '../test/support/lines.mjs';
import { gameAfter } from '../test/support/positions.mjs';
import { startEditor } from '../test/support/editor.mjs';
import { openTable, settles, tableIn } from '../test/support/table.mjs';
import { root } from './lib/project.mjs';

const { deal, start, line } = wonDeal(7);
const build = {
  label: 'build',
  type: 'shell',
  command: 'echo',
  problemMatcher: [],
  presentation: { reveal: 'never' },
};
const editor = await startEditor({
  viewport: { width: 1360, height: 840 },
  files: {
    'rules.ts': readFileSync(join(root, 'src/engine/rules.ts'), 'utf8').replace(/^import .*\n+/gm, ''),
    '.vscode/tasks.json': JSON.stringify({ version: '2.0.0', tasks: [build] }),
  },
  settings: { 'typescript.validate.enable': false },
});
try {
  const window = await editor.openWindow();
  const table = await openTable(window);
  await table.load(gameAfter(start, line.slice(0, 22), deal));
  await settles(() => table.text('.facts'), /Best known/);
  await table.keyboard.press('h');
  await table.locator('.arrow').waitFor({ state: 'attached' });
  await table.still();
  await window.screenshot(join(root, 'docs', 'table.png'));

  await window.openFile('rules.ts');
  // code-server runs no task until a terminal has been shown.
  await window.runCommand('Terminal: Create New Terminal');
  await window.page.locator('.xterm.focus').waitFor();
  await editor.setSettings({ 'crescent.location': 'panel' });
  await window.runCommand('Crescent: Open Table');
  const docked = await tableIn(window);
  await window.runCommand('Tasks: Run Task');
  await window.pick('build');
  await docked.button('Show output').waitFor();
  await docked.still();
  await window.screenshot(join(root, 'docs', 'docked.png'));
} finally {
  await editor.stop();
}

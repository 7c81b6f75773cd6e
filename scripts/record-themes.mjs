// node --import tsx scripts/record-themes.mjs: records the variables that a real editor gives a webview in each
// theme, for the simulated editor. Run it when a page starts to use a family of colours that is not recorded.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startEditor } from '../test/support/editor.mjs';
import { THEMES } from '../test/support/editor/themes.mjs';
import { openTable } from '../test/support/table.mjs';
import { filesIn } from './lib/files.mjs';
import { root } from './lib/project.mjs';

const COMMON = 'badge button charts descriptionForeground font input keybindingLabel menu textLink widget';
const LARGE = ['editor', 'testing'];

const used = ['.css', '.tsx']
  .flatMap((end) => filesIn(join(root, 'webview'), end))
  .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/--vscode-([\w-]+)/g)].map(([, name]) => name));
const familyOf = (name) => name.split('-')[0];
const families = [...COMMON.split(' '), ...used.map(familyOf)].filter((family) => !LARGE.includes(family));
const isWanted = (name) =>
  name === 'editor-foreground' || used.includes(name) || families.includes(familyOf(name));

const editor = await startEditor();
try {
  const window = await editor.openWindow();
  const { frame } = await openTable(window);
  const values = {};
  for (const theme of Object.keys(THEMES)) {
    await window.setTheme(theme);
    const variables = await frame
      .locator('html')
      .evaluate(({ style }) => [...style].map((name) => [name, style.getPropertyValue(name)]));
    for (const [name, value] of variables) (values[name.replace('--vscode-', '')] ??= {})[theme] = value;
  }
  const rows = Object.keys(values)
    .filter(isWanted)
    .sort()
    .map((name) => `  "${name}": ${JSON.stringify(values[name])}`);
  writeFileSync(join(root, 'test/support/simulated/theme-variables.json'), `{\n${rows.join(',\n')}\n}\n`);
} finally {
  await editor.stop();
}

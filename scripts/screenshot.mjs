// npm run screenshot: retakes the README's picture from the packaged extension in a real editor.
import { join } from 'node:path';
import { wonDeal } from '../test/support/lines.mjs';
import { gameAfter } from '../test/support/positions.mjs';
import { startEditor } from '../test/support/editor.mjs';
import { openTable, settles } from '../test/support/table.mjs';
import { root } from './lib/project.mjs';

const { deal, start, line } = wonDeal(7);
const editor = await startEditor({ viewport: { width: 1360, height: 840 } });
try {
  const window = await editor.openWindow();
  const table = await openTable(window);
  await table.load(gameAfter(start, line.slice(0, 22), deal));
  await settles(() => table.text('.facts'), /Can be won with/);
  await table.keyboard.press('h');
  await table.locator('.arrow').waitFor({ state: 'attached' });
  await table.still();
  await window.screenshot(join(root, 'docs', 'table.png'));
} finally {
  await editor.stop();
}

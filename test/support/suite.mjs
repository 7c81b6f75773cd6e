import { startEditor } from './editor.mjs';
import { openTable } from './table.mjs';

/** Call in a `describe`: its tests share one editor with the table open, and fail on an error in our page. */
export function withTable(options = {}) {
  const shared = {};
  const errors = [];
  before(async () => {
    shared.editor = await startEditor(options);
    shared.window = await shared.editor.openWindow();
    shared.window.page.on('pageerror', (error) => /dist\/table\.js/.test(error.stack) && errors.push(error));
    shared.table = await openTable(shared.window);
    await shared.table.focused();
  });
  afterEach(() => {
    if (errors.length > 0) throw errors.splice(0)[0];
  });
  after(() => shared.editor?.stop());
  return shared;
}

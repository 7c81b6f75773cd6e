import { startEditor } from './editor.mjs';
import { startSimulatedEditor } from './simulated-editor.mjs';
import { openTable } from './table.mjs';

function share(start, options, opensTable) {
  const shared = {};
  before(async () => {
    shared.editor = await start(typeof options === 'function' ? await options() : options);
    shared.window = await shared.editor.openWindow();
    if (!opensTable) return;
    shared.table = await openTable(shared.window);
    await shared.table.focused();
  });
  afterEach(() => {
    const [error] = shared.editor.errors.splice(0);
    if (error) throw error;
  });
  after(() => shared.editor?.stop());
  return shared;
}

/** Call in a `describe`: its tests share a simulated `editor` and `window`, and fail on an error in our code. */
export const withWindow = (options) => share(startSimulatedEditor, options, false);

/** As `withWindow`, with the `table` open. */
export const withTable = (options) => share(startSimulatedEditor, options, true);

/** Options for tests that do not look at the cards' flights, which cost more than all else in a move. */
export const STILL = { settings: { 'workbench.reduceMotion': 'on' } };

/**
 * As `withTable`, in a real editor. It takes many seconds to start, so keep it for what only it can show.
 * `options` may be a function that prepares them.
 */
export const withRealTable = (options) => share(startEditor, options, true);

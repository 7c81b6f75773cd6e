/**
 * The built extension, run in this process against a stand-in for `vscode`, with its pages in plain Chromium.
 * It has the methods of the real editor in editor.mjs, and starts in a fraction of the time.
 *
 *   const editor = await startSimulatedEditor({ viewport: { width: 509, height: 420 } });
 *   const window = await editor.openWindow();
 *   const table = await openTable(window);
 *   await window.screenshot('table.png');
 *   await editor.stop();
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCopy, readManifest } from '../../scripts/lib/build.mjs';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { writeFolder } from './editor/folder.mjs';
import { THEMES } from './editor/themes.mjs';
import { SimulatedWindow } from './simulated/window.mjs';

let built;
/** `npm test` hands its build down; a file run by itself makes one. */
const ownBuild = () => (built ??= process.env.CRESCENT_BUILD ?? buildCopy());

const IDLE_MS = 1000;
const shared = { users: 0 };

/** All editors share one browser. It closes when none has wanted it for a moment, so that the process can end. */
function borrowBrowser() {
  clearTimeout(shared.closing);
  shared.users++;
  return (shared.browser ??= launchChromium());
}

function returnBrowser() {
  if (--shared.users > 0) return;
  shared.closing = setTimeout(async () => {
    const { browser } = shared;
    shared.browser = undefined;
    await (await browser).close();
  }, IDLE_MS);
}

/**
 * Starts an editor with empty storage.
 * - `settings`: user settings.
 * - `keyBindings`: the user's, as `{ key, command, when }`.
 * - `files`: `{ path: content }` for a workspace folder; without it no folder is open.
 * - `viewport`: the size of the webview.
 * - `language`: the editor's display language.
 * - `inBrowser`: as in a browser, the editor misses changes of focus while a page has it, and has no file dialogs.
 * - `touch`: give the browser a touch screen.
 * - `browser`: more options for Playwright's context, such as `timezoneId`.
 */
export async function startSimulatedEditor(options = {}) {
  const [extensionDir, browser] = await Promise.all([ownBuild(), borrowBrowser()]);
  const context = await browser.newContext({
    viewport: options.viewport ?? { width: 1352, height: 808 },
    hasTouch: options.touch,
    ...options.browser,
  });
  context.setDefaultTimeout(30_000);
  return new SimulatedEditor(options, extensionDir, context);
}

class SimulatedEditor {
  #home = tempDir('simulated');
  #context;
  #settings;
  #windows = [];
  clipboard = '';
  skippedMs = 0;
  globalState = {};
  /** What the extension or its pages threw. `stop` throws the first that nobody has taken out. */
  errors = [];
  /** If set, `(operation, path)` runs before each call of `workspace.fs` or `node:fs`, and may throw or keep it waiting. */
  beforeFileOperation;

  constructor(options, extensionDir, context) {
    this.#context = context;
    this.#settings = { 'workbench.colorTheme': THEMES.dark.name, ...options.settings };
    this.options = options;
    this.extensionDir = extensionDir;
    this.manifest = readManifest(extensionDir);
    this.keyBindings = [...this.manifest.contributes.keybindings, ...(options.keyBindings ?? [])];
    /** The extension's `globalStorageUri`. It need not exist yet. */
    this.storageDir = join(this.#home.path, 'storage');
    this.workspaceDir = options.files && writeFolder(join(this.#home.path, 'workspace'), options.files);
  }

  get windows() {
    return this.#windows.filter((window) => !window.page.isClosed());
  }

  /** Opens one more window, with an extension host of its own on the same storage. */
  async openWindow() {
    const window = new SimulatedWindow(this, await this.#context.newPage());
    await window.open();
    this.#windows.push(window);
    return window;
  }

  /** The id of the command that the palette shows under this title. */
  commandTitled(wanted) {
    const file = [`package.nls.${this.options.language}.json`, 'package.nls.json']
      .map((name) => join(this.extensionDir, name))
      .find(existsSync);
    const words = JSON.parse(readFileSync(file, 'utf8'));
    const found = this.manifest.contributes.commands.find(
      ({ category, title }) => `${category}: ${words[title.slice(1, -1)]}` === wanted,
    );
    if (!found) throw new Error(`The palette has no "${wanted}".`);
    return found.command;
  }

  /** The settings, with any that the extension wrote. */
  settings() {
    return this.#settings;
  }

  /** Changes settings (`undefined` brings back the default), and waits until every window has them. */
  async setSettings(changes) {
    const changed = Object.keys(changes).filter((key) => changes[key] !== this.#settings[key]);
    this.#settings = { ...this.#settings, ...changes };
    await Promise.all(this.windows.map((window) => window.applySettings(changed)));
  }

  /** Sets the extension's clocks ahead. Its timers and the pages' clocks do not notice. */
  skipTime(ms) {
    this.skippedMs += ms;
  }

  /** Ends everything and deletes the storage. */
  async stop() {
    try {
      for (const window of this.windows) await window.close();
    } finally {
      await this.#context.close();
      returnBrowser();
      this.#home.dispose();
    }
    if (this.errors.length > 0) throw this.errors[0];
  }
}

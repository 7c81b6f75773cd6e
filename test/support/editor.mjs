/**
 * The packaged extension in a real editor: code-server, shown by headless Chromium.
 *
 *   const editor = await startEditor({ files: { 'notes.txt': '' } });
 *   const window = await editor.openWindow();
 *   await window.runCommand('Crescent: Open Table');
 *   const table = await window.webview('main');
 *   await editor.stop();
 */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCopy, packageExtension, readManifest } from '../../scripts/lib/build.mjs';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { installExtensions, startCodeServer } from '../../scripts/lib/code-server.mjs';
import { openProfile, writeSettings } from '../../scripts/lib/profile.mjs';
import { until } from '../../scripts/lib/wait.mjs';
import { writeFolder } from './editor/folder.mjs';
import { PROBE_BINDINGS } from './editor/probes.mjs';
import { THEMES } from './editor/themes.mjs';
import { EditorWindow } from './editor/window.mjs';

export { until };

const { publisher, name } = readManifest();
const EXTENSION_ID = `${publisher}.${name}`;

const OUR_SCRIPTS = /crescent\/(table|statistics|guide)\.js/;

const TEST_SETTINGS = {
  'files.autoSave': 'off',
  'window.confirmBeforeClose': 'never',
  'workbench.colorTheme': THEMES.dark.name,
  'workbench.commandPalette.history': 0,
  // A webview takes the focus late; on a busy machine that would close the next question.
  'workbench.quickOpen.closeOnFocusLost': false,
};

/** A window's title counts, in invisible characters, the changes of settings that it has taken in. */
const titleAt = (revision) => `Crescent${'\u2060'.repeat(revision)}`;

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

let packaged;
/** `npm test` hands its `.vsix` down; a file run by itself builds one. */
export const ownVsix = () => (packaged ??= process.env.CRESCENT_VSIX ?? buildCopy().then(packageExtension));

async function install() {
  const profile = openProfile(tempDir('install').path);
  await installExtensions(profile, [await ownVsix()]);
  return profile.extensionsDir;
}

let installed;
/** A folder of extensions with ours installed. Each editor takes a copy, which is quicker than installing. */
export const ownInstall = () => (installed ??= install());

/**
 * Starts an editor with a port and a fresh profile of its own.
 * - `settings`: user settings.
 * - `keyBindings`: the user's, as `{ key, command, when }`.
 * - `files`: `{ path: content }` for a workspace folder; without it no folder is open.
 * - `folder`: the URI of a folder to open in its place.
 * - `extensions`: more `.vsix` files to install.
 * - `web`: run the extension in the web-worker host.
 * - `restricted`: open a folder in Restricted Mode.
 * - `viewport`: the size of new windows.
 * - `browser`: options for `launchChromium`.
 * - `touch`: give the browser a touch screen.
 * - `vsix`: a package to install in place of the usual one.
 */
export async function startEditor(options = {}) {
  const editor = new Editor(options);
  try {
    await editor.start();
    return editor;
  } catch (error) {
    await editor.stop();
    throw error;
  }
}

class Editor {
  #options;
  #home = tempDir('editor');
  #profile;
  #liveSettingsFile;
  #server;
  #browser;
  #context;
  #windows = [];
  #revision = 0;
  /** What the extension's pages threw. */
  errors = [];

  constructor(options) {
    const { settings, files, web, restricted } = (this.#options = options);
    this.#profile = openProfile(this.#home.path, {
      ...TEST_SETTINGS,
      ...(web && { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } }),
      ...settings,
    });
    writeSettings(join(this.#profile.userDir, 'keybindings.json'), [
      ...PROBE_BINDINGS,
      ...(options.keyBindings ?? []),
    ]);
    this.#liveSettingsFile = join(this.#profile.userDir, '..', 'Machine', 'settings.json');
    writeSettings(this.#liveSettingsFile, { 'window.title': titleAt(0) });
    /** The extension's `globalStorageUri`. It need not exist yet. */
    this.storageDir = join(this.#profile.userDir, 'globalStorage', EXTENSION_ID);
    /** The workspace folder, if there is one. */
    this.workspaceDir =
      files || restricted ? writeFolder(join(this.#home.path, 'workspace'), files) : undefined;
  }

  async start() {
    const { vsix, extensions = [] } = this.#options;
    if (vsix || extensions.length > 0)
      await installExtensions(this.#profile, [vsix ?? (await ownVsix()), ...extensions]);
    else cpSync(await ownInstall(), this.#profile.extensionsDir, { recursive: true });
    await this.#serve();
    this.#browser = await launchChromium(this.#options.browser);
    this.#context = await this.#browser.newContext({
      viewport: this.#options.viewport ?? { width: 1400, height: 900 },
      hasTouch: this.#options.touch,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    this.#context.setDefaultTimeout(60_000);
  }

  /** The browser keeps the open tabs by origin, so a restart keeps the port. */
  async #serve() {
    const options = { port: this.#server?.port, workspaceTrust: this.#options.restricted };
    this.#server = await startCodeServer(this.#profile, options);
  }

  get windows() {
    return this.#windows.filter((window) => !window.page.isClosed());
  }

  /** Opens one more window, ready for commands. */
  async openWindow() {
    const folder = this.#options.folder ?? this.workspaceDir;
    const query = new URLSearchParams(folder ? { folder } : { ew: 'true' });
    const window = new EditorWindow(this, await this.#context.newPage());
    this.#windows.push(window);
    window.page.on('pageerror', (error) => OUR_SCRIPTS.test(error.stack) && this.errors.push(error));
    await window.open(`${this.#server.url}/?${query}`, titleAt(this.#revision));
    return window;
  }

  writeFile(name, text) {
    writeFileSync(join(this.workspaceDir, name), text);
  }

  /** The settings now on disk, with any that the extension wrote. */
  settings() {
    return { ...readJson(this.#profile.settingsFile), ...readJson(this.#liveSettingsFile) };
  }

  /**
   * Overrides settings (`undefined` takes an override back), and waits until every window has them.
   * code-server notices no outside change to the user settings, so these are its "remote" settings, which
   * cannot hold one of `application` scope: give that to `startEditor`.
   */
  async setSettings(changes) {
    const title = titleAt(++this.#revision);
    const settings = { ...readJson(this.#liveSettingsFile), ...changes, 'window.title': title };
    let written = 0;
    await until('the settings to apply', async () => {
      // A window that has only just opened may not be watching the file yet.
      if (Date.now() - written > 2000) {
        writeSettings(this.#liveSettingsFile, settings);
        written = Date.now();
      }
      const titles = await Promise.all(this.windows.map(({ page }) => page.title()));
      return titles.every((shown) => shown === title);
    });
  }

  /** SIGKILL to the server and its extension hosts. The windows go too. */
  async kill() {
    await this.#server.kill();
    await Promise.all(this.windows.map(({ page }) => page.close()));
  }

  /** Quits, unless it was killed, and starts again on the same profile, with no window open. */
  async restart() {
    const endedHosts = () => this.#server.log().split('Extension Host Process exited').length;
    for (const window of this.windows) {
      const before = endedHosts();
      await window.close();
      await until('the extension host to end', () => endedHosts() > before);
    }
    await this.#server.kill();
    await this.#serve();
  }

  /** Ends everything and deletes the profile. */
  async stop() {
    await Promise.all([this.#browser?.close(), this.#server?.kill()]);
    this.#home.dispose();
  }
}

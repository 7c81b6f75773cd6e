import { AxeBuilder } from '@axe-core/playwright';
import { until } from '../../../scripts/lib/wait.mjs';
import { probe } from './probes.mjs';
import { QuickInput } from './quick-input.mjs';
import { THEMES } from './themes.mjs';
import { findWebview, resizeWebview, visibleWebviews, WEBVIEW_BODY } from './webviews.mjs';

/** One window of the editor. `page` is Playwright's. */
export class EditorWindow {
  #editor;
  #quickInput;

  constructor(editor, page) {
    this.#editor = editor;
    this.#quickInput = new QuickInput(page);
    this.page = page;
  }

  async open(url, title) {
    await this.page.goto(url);
    await this.#ready();
    await until('the settings to load', async () => (await this.page.title()) === title);
    if (await this.page.locator('.part.sidebar').isVisible())
      await this.runCommand('View: Close Primary Side Bar');
  }

  async #ready() {
    const started = () =>
      ['code/didStartWorkbench', 'code/didLoadExtensions'].every(
        (mark) => performance.getEntriesByName(mark).length > 0,
      );
    await this.page.waitForFunction(started, undefined, { timeout: 90_000, polling: 50 });
  }

  /** Runs a command by its whole title in the palette. It does not wait for the command's effect. */
  runCommand(title) {
    return this.#quickInput.fromPalette('>', title);
  }

  /** The titles that the palette lists in a category, in order and without the category. */
  async paletteTitles(category) {
    const labels = await this.#quickInput.listed(`>${category}`);
    return labels
      .filter((label) => label.startsWith(category))
      .map((label) => label.slice(category.length))
      .sort();
  }

  /** Whether the game's key bindings are on. */
  takesKeys() {
    return probe(this.page, 'gameKeys');
  }

  /** Whether the workbench holds its workspace to be a virtual one. */
  isVirtual() {
    return probe(this.page, 'virtualWorkspace');
  }

  /** Opens a file of the workspace by its name, and waits until it has the focus. */
  async openFile(name) {
    await this.#quickInput.fromPalette('', name);
    await this.page.locator(`.monaco-editor.focused[data-uri$=${JSON.stringify(encodeURI(name))}]`).waitFor();
  }

  /** Types into the input box or quick pick that a command opens, and presses Enter. */
  answerInput(text) {
    return this.#quickInput.answer(text);
  }

  /** Gives a path to the open or save dialog, which in a browser is a quick pick. */
  answerFile(path) {
    return this.#quickInput.answerFile(path);
  }

  /** Closes the palette, input box or quick pick. */
  cancelInput() {
    return this.#quickInput.cancel();
  }

  /** The prompt or the validation message under the input box. */
  inputMessage() {
    return this.#quickInput.message();
  }

  /** The labels in view in the quick pick. */
  quickPickItems() {
    return this.#quickInput.items();
  }

  /** Chooses the first item whose label contains a string or matches a pattern. */
  pick(label) {
    return this.#quickInput.pick(label);
  }

  /** The frame of the visible webview that contains `selector`. Hiding its tab ends the frame. */
  webview(selector = 'body') {
    return findWebview(this.page, selector);
  }

  resizeWebview(width, height) {
    return resizeWebview(this.page, width, height);
  }

  /** `light`, `dark`, `hc` or `hc-light`, for all windows; waits until this one's webviews have it. */
  async setTheme(kind) {
    const theme = THEMES[kind];
    await this.#editor.setSettings({ 'workbench.colorTheme': theme.name });
    await this.page.locator(`.monaco-workbench.${theme.workbench}`).waitFor();
    for (const frame of await visibleWebviews(this.page)) {
      await frame.locator(`body[data-vscode-theme-kind="${theme.webview}"]`).waitFor({ state: 'attached' });
    }
  }

  /** The texts of the notifications on show. */
  notifications() {
    return this.page.locator('.notification-toast .notification-list-item-message').allInnerTexts();
  }

  /** Presses a button of a notification or a modal dialog. */
  clickButton(name) {
    const popUps = this.page.locator('.notification-toast, .monaco-dialog-box');
    return popUps.getByRole('button', { name, exact: true }).click();
  }

  readClipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  writeClipboard(text) {
    return this.page.evaluate((content) => navigator.clipboard.writeText(content), text);
  }

  /** axe's violations in the webview, as `{ id, help, nodes }`; none gives `[]`. */
  async axe() {
    await this.webview();
    const { violations } = await new AxeBuilder({ page: this.page }).include(WEBVIEW_BODY).analyze();
    return violations.map(({ id, help, nodes }) => ({
      id,
      help,
      nodes: nodes.map(({ html, failureSummary }) => `${html}\n${failureSummary}`),
    }));
  }

  /** Saves a PNG of the window, or with `{ webview: true }` of the webview alone. */
  async screenshot(path, { webview = false } = {}) {
    const clip = webview ? await (await (await this.webview()).frameElement()).boundingBox() : undefined;
    await this.page.screenshot({ path, clip });
  }

  /**
   * Gives this window the focus and takes it from the others, so that `window.state.focused` changes in each.
   * Under Playwright every page believes that it has the focus, so we answer in the browser's place.
   */
  async focus() {
    const tell = (focused) => {
      document.hasFocus = () => focused;
      // The workbench ignores a blur while a webview has the focus, but asks again on this.
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await this.page.bringToFront();
    for (const window of this.#editor.windows) await window.page.evaluate(tell, window === this);
  }

  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.runCommand('Developer: Reload Window')]);
    await this.#ready();
  }

  /** As the browser's own button does, with none of the time that the palette takes. */
  async reloadAtOnce() {
    await this.page.reload();
    await this.#ready();
  }

  /** Reloads as an editor that believes it has a pack for `language`. None can be fetched offline. */
  async reloadIn(language) {
    await this.page.addInitScript((id) => (globalThis._VSCODE_NLS_LANGUAGE = id), language);
    await this.reload();
  }

  /** Closes the window as a user would: leaving the page lets the workbench save its state. */
  async close() {
    await this.page.goto('about:blank');
    await this.page.close();
  }
}

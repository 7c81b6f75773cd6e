import { AxeBuilder } from '@axe-core/playwright';
import { until } from '../../../scripts/lib/wait.mjs';
import { THEMES } from '../editor/themes.mjs';
import { nextFrames, unlessGone } from '../editor/webviews.mjs';
import { ExtensionHost } from './extension-host.mjs';
import { bindingFor, holds } from './key-bindings.mjs';
import { WIDE_FONT, lookOf } from './page-setup.mjs';
import { Prompts } from './prompts.mjs';
import { Tabs } from './tabs.mjs';
import { Uri } from './uri.mjs';

/** At a size of 100 px this text is 1,488 px wide in DejaVu Sans, and 1,323 in Liberation Sans. */
const SAMPLE = { text: 'Guarda la soluzione completa', wide: 1440 };

/** One window of the simulated editor, with the methods of `EditorWindow`. Its `page` is the webview on show. */
export class SimulatedWindow {
  #editor;
  #tabs;
  #host;
  #isFocused = true;
  #font;
  #chord = [];
  /** The questions and messages on show, for what the methods below do not tell. */
  prompts;

  constructor(editor, page) {
    this.#editor = editor;
    this.page = page;
    const setup = () => ({ look: this.#look, focused: this.#pageHasFocus });
    this.#tabs = new Tabs(page, { setup, onError: this.#report });
    this.#tabs.keys.event((event) => this.#takeKey(event));
    page.on('pageerror', this.#report);
  }

  #report = (error) => void this.#editor.errors.push(error);

  #takeKey(event) {
    if (/^(Shift|Control|Alt|Meta)/.test(event.code)) return;
    const presses = [...this.#chord.splice(0), event];
    const binding = bindingFor(this.#editor.keyBindings, presses, this.#context);
    if (!binding) return;
    if (binding.key.split(' ').length > presses.length) this.#chord = presses;
    else this.#host.execute(binding.command, binding.args).catch(this.#report);
  }

  get #look() {
    return lookOf(this.#editor.settings(), this.#font);
  }

  get #pageHasFocus() {
    return this.#isFocused && !this.prompts.hasFocus;
  }

  get #context() {
    const activeWebviewPanelId = this.#tabs.shown?.viewType;
    return { ...this.#host.contextKeys, activeWebviewPanelId, inputFocus: this.prompts.hasFocus };
  }

  #tellFocus() {
    return this.#tabs.tellPage('focus', this.#pageHasFocus);
  }

  async open() {
    await this.#tabs.start();
    await this.#startHost();
  }

  async #startHost() {
    this.prompts = new Prompts(() => this.#tellFocus());
    const parts = { tabs: this.#tabs, prompts: this.prompts, isFocused: () => this.#isFocused };
    this.#host = new ExtensionHost(this.#editor, parts);
    await this.#host.activate();
  }

  async #stopHost() {
    this.#tabs.abandon();
    await this.#host.deactivate();
  }

  /** Runs a command by its whole title in the palette. It does not wait for the command's effect. */
  async runCommand(title) {
    const builtIn = {
      'View: Close Editor': () => this.#tabs.closeShown(),
      'View: Close All Editors': () => this.#tabs.closeAll(),
      'File: New Untitled Text File': () => this.#tabs.show(null),
      'Notifications: Clear All Notifications': () => this.prompts.clearNotifications(),
    }[title];
    if (builtIn) builtIn();
    else this.#host.execute(this.#editor.commandTitled(title)).catch(this.#report);
    await new Promise(setImmediate);
    await this.#tabs.drawn();
  }

  /** Runs a command by its id, with arguments, and waits for its end. */
  async execute(id, ...args) {
    const result = await this.#host.execute(id, ...args);
    await this.#tabs.drawn();
    return result;
  }

  /** Starts a task, and gives the function that ends it with an exit code. */
  startTask(name) {
    const execution = { task: { name, execution: {} } };
    const { start, exit, end } = this.#host.tasks;
    start.fire({ execution });
    return (exitCode) => [exit, end].forEach((event) => event.fire({ execution, exitCode }));
  }

  async openLink(link) {
    await this.#host.uriHandler.handleUri(Uri.parse(link));
    await this.#tabs.drawn();
  }

  /** Whether the game's key bindings are on. */
  async takesKeys() {
    return holds(this.#editor.keyBindings[0].when, this.#context);
  }

  answerInput(text) {
    return this.prompts.answerInput(text);
  }

  async answerFile(path) {
    await this.prompts.asked('file');
    this.prompts.reply(Uri.file(path));
  }

  async cancelInput() {
    await until('a question', () => this.prompts.question);
    this.prompts.reply();
  }

  async inputMessage() {
    return (await this.prompts.asked('input')).message;
  }

  quickPickItems() {
    return this.prompts.labels();
  }

  pick(label) {
    return this.prompts.pick(label);
  }

  async notifications() {
    return this.prompts.messages.filter(({ modal }) => !modal).map(({ text }) => text);
  }

  clickButton(name) {
    return this.prompts.clickButton(name);
  }

  /** The texts of the extension's items in the status bar. */
  async statusBar() {
    return this.#host.statusBarItems.filter(({ isShown }) => isShown).map(({ text }) => text);
  }

  async readClipboard() {
    return this.#editor.clipboard;
  }

  async writeClipboard(text) {
    this.#editor.clipboard = text;
  }

  /** The frame of the webview on show, once it contains `selector`. */
  webview(selector = 'body') {
    const frame = this.page.mainFrame();
    return until(`a visible webview with ${selector}`, async () => {
      await this.#tabs.drawn();
      return this.#tabs.shown && (await unlessGone(frame, frame.locator(selector).count())) && frame;
    });
  }

  async resizeWebview(width, height) {
    await this.page.setViewportSize({ width, height });
    await nextFrames(await this.webview());
  }

  setTheme(kind) {
    return this.#editor.setSettings({ 'workbench.colorTheme': THEMES[kind].name });
  }

  /** `wide`, or `usual` for the editor's own. It fails where the machine has no wide font. */
  async setFont(kind) {
    this.#font = { usual: undefined, wide: WIDE_FONT }[kind];
    await this.#tabs.tellPage('look', this.#look);
    const frame = await this.webview();
    await nextFrames(frame);
    if (kind === 'usual') return;
    const width = await frame.evaluate((text) => {
      const canvas = document.createElement('canvas').getContext('2d');
      canvas.font = `100px ${getComputedStyle(document.body).fontFamily}`;
      return canvas.measureText(text).width;
    }, SAMPLE.text);
    if (width < SAMPLE.wide) throw new Error(`The page's font is not wide. Install one of ${WIDE_FONT}.`);
  }

  async applySettings(changed) {
    const affectsConfiguration = (section) => changed.some((key) => `${key}.`.startsWith(`${section}.`));
    this.#host.configuration.fire({ affectsConfiguration });
    await this.#tabs.tellPage('look', this.#look);
  }

  /** axe's violations in the webview, as `{ id, help, nodes }`; none gives `[]`. `rules` limits what is tried. */
  async axe(rules) {
    await this.webview();
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], ...(rules && { runOnly: rules }) })
      .include('body')
      .analyze();
    return violations.map(({ id, help, nodes }) => ({
      id,
      help,
      nodes: nodes.map(({ html, failureSummary }) => `${html}\n${failureSummary}`),
    }));
  }

  async screenshot(path) {
    await this.page.screenshot({ path });
  }

  /** Gives this window the focus and takes it from the others. Until then every window has it. */
  async focus() {
    for (const window of this.#editor.windows) if (window !== this) await window.blur();
    await this.#setFocused(true);
  }

  /** The player turns to another application. */
  blur() {
    return this.#setFocused(false);
  }

  async #setFocused(focused) {
    if (focused === this.#isFocused) return;
    this.#isFocused = focused;
    if (!(this.#editor.options.inBrowser && this.#tabs.shown)) this.#host.windowState.fire({ focused });
    await this.#tellFocus();
  }

  /** Starts the extension again on the same storage, and restores the tab that was on show. */
  async reload() {
    const { shown } = this.#tabs;
    await this.#stopHost();
    await this.#startHost();
    if (shown) {
      const panel = this.#tabs.open(shown.viewType, shown.title, shown.webview.options);
      panel.state = shown.state;
      await this.#host.serializers.get(shown.viewType).deserializeWebviewPanel(panel, shown.state);
    }
    await this.#tabs.drawn();
  }

  async close() {
    await this.#stopHost();
    await this.#tabs.stop();
    await this.page.close();
  }
}

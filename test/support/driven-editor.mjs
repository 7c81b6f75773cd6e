// The workbench and the table in a browser that is driven through WebDriver.
import { until } from '../../scripts/lib/wait.mjs';
import { pilesInPage, pilesOf, settles } from './table.mjs';
import { KEYS } from './webdriver.mjs';

export class DrivenEditor {
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  /** Loads an empty window of the editor at `url`. */
  async load(url) {
    await this.#browser.goto(`${url}/?ew=true`);
    const isReady = () => performance.getEntriesByName('code/didLoadExtensions').length > 0;
    await until('the workbench', () => this.#browser.evaluate(isReady));
  }

  text(selector) {
    return this.#browser.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
  }

  piles() {
    return this.#browser.evaluate(pilesInPage);
  }

  /** Waits until the cards have landed in a position. */
  async shows(position) {
    await settles(() => this.piles(), pilesOf(position));
    const isMoving = () => document.getAnimations().some(({ playState }) => playState === 'running');
    await settles(() => this.#browser.evaluate(isMoving), false);
  }

  async openPalette() {
    await this.#browser.press(KEYS.f1);
    await this.#browser.enterWorkbench();
    await this.#browser.find('.quick-input-widget input:focus');
  }

  async runCommand(title) {
    await this.openPalette();
    await this.#browser.type(title);
    await this.#browser.click(`.quick-input-list .monaco-list-row[aria-label^="${title}"]`);
  }

  /** Waits until the table's keys are bound, and enters its frame. The profile must have the probe bindings. */
  async focusTable() {
    await this.#browser.enterWorkbench();
    const takesKeys = () => {
      const options = { code: 'F18', keyCode: 129, bubbles: true, cancelable: true };
      return !document.activeElement.dispatchEvent(new KeyboardEvent('keydown', options));
    };
    await until('the key bindings to be on', () => this.#browser.evaluate(takesKeys));
    await this.#browser.enterWebview('[data-card]');
  }
}

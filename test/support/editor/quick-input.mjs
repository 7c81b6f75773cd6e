import { until } from '../../../scripts/lib/wait.mjs';

/** Waits a moment for a locator, for callers that have something to try again. */
const appears = (locator) =>
  locator.waitFor({ timeout: 3000 }).then(
    () => true,
    (error) => (error.name === 'TimeoutError' ? false : Promise.reject(error)),
  );

/** The widget at the top of a window: the palette, input boxes and quick picks. */
export class QuickInput {
  constructor(page) {
    this.page = page;
    this.widget = page.locator('.quick-input-widget');
    this.box = this.widget.locator('.quick-input-box input');
    this.labels = this.widget
      .locator('.quick-input-list .monaco-list-row .label-name')
      .filter({ visible: true });
  }

  /** Opens the palette, types `prefix` and `label`, and chooses the row with exactly that label. */
  async fromPalette(prefix, label) {
    const row = this.#rowWith(label).first();
    // An open palette does not learn of commands that register later, so each attempt opens it anew.
    await until(`"${label}" in the palette`, async () => {
      await this.page.keyboard.press('F1');
      if (!(await appears(this.box))) return false;
      if (await this.#offers(prefix + label, row)) return true;
      await this.page.keyboard.press('Escape');
      return false;
    });
  }

  #rowWith(label) {
    const exactly = new RegExp(`^${label.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);
    return this.labels.filter({ hasText: exactly });
  }

  async #offers(text, row) {
    try {
      await this.box.fill(text, { timeout: 3000 });
      await row.waitFor({ timeout: 3000 });
    } catch (error) {
      // The palette closes when something else takes the focus, as a loading webview does.
      if (error.name === 'TimeoutError') return false;
      throw error;
    }
    await row.click();
    return true;
  }

  /** Waits until a command has put up its own question in place of the palette. */
  async #asked() {
    const asking = async () => (await this.box.isVisible()) && !(await this.box.inputValue()).startsWith('>');
    await until('an input box or a quick pick', asking);
  }

  async answer(text) {
    await this.#asked();
    await this.box.fill(text);
    await this.box.press('Enter');
  }

  async message() {
    await this.#asked();
    return this.widget.locator('.quick-input-message').innerText();
  }

  async items() {
    await this.#asked();
    await this.labels.first().waitFor();
    return (await this.labels.allInnerTexts()).map((label) => label.trim());
  }

  async pick(label) {
    await this.#asked();
    // Only the rows in view are in the page, so narrow the list first.
    if (typeof label === 'string') await this.box.fill(label);
    await this.labels.filter({ hasText: label }).first().click();
  }
}

import { until } from '../../../scripts/lib/wait.mjs';

/** Waits a moment for a locator, for callers that have something to try again. */
const appears = (locator, timeout) =>
  locator.waitFor({ timeout }).then(
    () => true,
    (error) => (error.name === 'TimeoutError' ? false : Promise.reject(error)),
  );

const exactly = (text) => new RegExp(`^${text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`);

/** The widget at the top of a window: the palette, input boxes and quick picks. */
export class QuickInput {
  #page;
  #widget;
  #box;
  #labels;

  constructor(page) {
    this.#page = page;
    this.#widget = page.locator('.quick-input-widget');
    this.#box = this.#widget.locator('.quick-input-box input');
    this.#labels = this.#widget
      .locator('.quick-input-list .monaco-list-row .label-name')
      .filter({ visible: true });
  }

  /** Opens the palette, types `prefix` and `label`, and chooses the row with exactly that label. */
  async fromPalette(prefix, label) {
    const row = this.#labels.filter({ hasText: exactly(label) }).first();
    // An open palette does not learn of commands that are enabled later, so each attempt opens it anew.
    let patience = 500;
    const offered = async () => {
      patience = Math.min(patience * 2, 5000);
      await this.#page.keyboard.press('F1');
      if (!(await appears(this.#box, patience))) return false;
      await this.#type(prefix + label);
      if (await appears(row, patience)) return true;
      await this.#box.press('Escape');
      return false;
    };
    await until(`"${label}" in the palette`, offered);
    await row.click();
  }

  /** All the labels that the palette finds for a text. Only those in view are in the page, so it goes through them. */
  async listed(text) {
    await this.#page.keyboard.press('F1');
    await this.#type(text);
    const focused = this.#widget.locator('.monaco-list-row.focused');
    await focused.filter({ hasText: text.slice(1) }).waitFor();
    const labels = [];
    for (let count = Number(await focused.getAttribute('aria-setsize')); count > 0; count--) {
      labels.push((await focused.locator('.label-name').first().innerText()).trim());
      await this.#box.press('ArrowDown');
    }
    await this.cancel();
    return labels;
  }

  /** A webview takes the focus a moment after it is given it, which can be in the middle of our typing. */
  #type(text) {
    return until(`"${text}" to be typed`, async () => {
      await this.#box.fill(text);
      return (await this.#box.inputValue()) === text;
    });
  }

  /** Waits until a command has put up its own question in place of the palette. */
  #asked() {
    const asking = async () =>
      (await this.#box.isVisible()) && !(await this.#box.inputValue()).startsWith('>');
    return until('an input box or a quick pick', asking);
  }

  async answer(text) {
    await this.#asked();
    await this.#type(text);
    await this.#box.press('Enter');
  }

  /** The dialog fills its box once it has listed the folder, and ignores Enter while it checks a path. */
  async answerFile(path) {
    await this.items();
    await this.#type(path);
    await until('the dialog to close', async () => {
      await this.#widget
        .getByRole('button', { name: 'OK' })
        .click({ timeout: 1000 })
        .catch(() => {});
      return this.#box.isHidden();
    });
  }

  cancel() {
    return this.#box.press('Escape');
  }

  async message() {
    await this.#asked();
    return this.#widget.locator('.quick-input-message').innerText();
  }

  async items() {
    await this.#asked();
    await this.#labels.first().waitFor();
    return (await this.#labels.allInnerTexts()).map((label) => label.trim());
  }

  async pick(label) {
    await this.items();
    // Only the rows in view are in the page, so narrow the list first.
    if (typeof label === 'string') await this.#type(label);
    await this.#labels.filter({ hasText: label }).first().click();
  }
}

import { until } from '../../../scripts/lib/wait.mjs';

const labelOf = (item) => item.label ?? item;
const fits = (text, wanted) => (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text));

/** What the extension tells and asks the player: `api` is its side, and the methods are the player's. */
export class Prompts {
  /** The notifications and modal dialogs on show, as `{ text, detail, modal, buttons }`. */
  messages = [];
  /** The input box, quick pick or file dialog on show, as `{ kind, options, items }`. */
  question;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Whether something has taken the focus from the page. */
  get hasFocus() {
    return Boolean(this.question) || this.messages.some(({ modal }) => modal);
  }

  api = {
    showInformationMessage: (...args) => this.#tell(...args),
    showWarningMessage: (...args) => this.#tell(...args),
    showErrorMessage: (...args) => this.#tell(...args),
    showInputBox: (options = {}) => this.#ask({ kind: 'input', options, message: options.prompt }),
    showQuickPick: async (items, options) => this.#ask({ kind: 'pick', options, items: await items }),
    createQuickPick: () => this.#quickPick(),
    showSaveDialog: (options) => this.#ask({ kind: 'file', options }),
    showOpenDialog: (options) => this.#ask({ kind: 'file', options }).then((uri) => uri && [uri]),
  };

  #tell(text, ...buttons) {
    const { modal, detail } = typeof buttons[0] === 'object' && !buttons[0].title ? buttons.shift() : {};
    return new Promise((resolve) => {
      this.messages.push({ text, detail, modal, buttons, resolve });
      this.#onChange();
    });
  }

  #ask(question) {
    this.question?.resolve();
    return new Promise((resolve) => {
      this.question = { ...question, resolve };
      this.#onChange();
    });
  }

  /** A list that stays up after it is accepted, until it is disposed of or another question replaces it. */
  #quickPick() {
    const on = {};
    const list = {
      onDidAccept: (listener) => (on.accept = listener),
      onDidHide: (listener) => (on.hide = listener),
      show: () => {
        const options = { placeHolder: list.placeholder, ignoreFocusOut: list.ignoreFocusOut };
        void this.#ask({ kind: 'pick', options, items: list.items, list, accept }).then(on.hide);
      },
      dispose: () => this.question?.list === list && this.reply(undefined),
    };
    const accept = (item) => {
      list.selectedItems = [item];
      on.accept();
    };
    return list;
  }

  asked(kind) {
    return until(`a question (${kind})`, () => this.question?.kind === kind && this.question);
  }

  reply(value) {
    const { resolve } = this.question;
    this.question = undefined;
    this.#onChange();
    resolve(value);
  }

  async answerInput(text) {
    const question = await this.asked('input');
    const problem = await question.options.validateInput?.(text);
    if (problem) question.message = problem;
    else this.reply(text);
  }

  async labels() {
    return (await this.asked('pick')).items.map(labelOf);
  }

  async pick(wanted) {
    const question = await this.asked('pick');
    const { items, accept } = question;
    const item = items.find((each) => fits(labelOf(each), wanted));
    if (!item) throw new Error(`${wanted} is not among: ${items.map(labelOf).join('; ')}.`);
    if (!accept) return this.reply(item);
    accept(item);
    await until('the list to go', () => this.question !== question);
  }

  async clickButton(name) {
    const buttonIn = ({ buttons }) => buttons.find((button) => (button.title ?? button) === name);
    const offers = (message) => buttonIn(message) || (message.modal && name === 'Cancel');
    const message = await until(`a button "${name}"`, () => this.messages.find(offers));
    this.#close(message, buttonIn(message));
  }

  clearNotifications() {
    for (const message of this.messages.filter(({ modal }) => !modal)) this.#close(message);
  }

  #close(message, answer) {
    this.messages = this.messages.filter((other) => other !== message);
    this.#onChange();
    message.resolve(answer);
  }
}

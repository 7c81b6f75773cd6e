import { EventEmitter } from './events.mjs';

/** `vscode.WebviewPanel`. `tabs` decides whether it is on show, and carries its messages. */
export class WebviewPanel {
  #tabs;
  #html = '';
  #events = { message: new EventEmitter(), viewState: new EventEmitter(), dispose: new EventEmitter() };
  viewColumn = 1;
  visible = false;
  isDisposed = false;
  /** What the page gave to `setState`. */
  state;
  onDidChangeViewState = this.#events.viewState.event;
  onDidDispose = this.#events.dispose.event;

  constructor(tabs, viewType, title, options = {}) {
    const panel = this;
    this.#tabs = tabs;
    this.viewType = viewType;
    this.title = title;
    this.webview = {
      options,
      onDidReceiveMessage: this.#events.message.event,
      postMessage: async (message) => tabs.post(panel, message),
      get html() {
        return panel.#html;
      },
      set html(html) {
        panel.#html = html;
        if (panel.visible) tabs.draw();
      },
    };
  }

  get active() {
    return this.visible;
  }

  reveal() {
    if (this.isDisposed) throw new Error('Webview is disposed');
    this.#tabs.show(this);
  }

  dispose() {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.#tabs.remove(this);
    this.#events.dispose.fire();
  }

  setVisible(visible) {
    if (visible === this.visible) return;
    this.visible = visible;
    // The editor tells the extension host of it later, never within the call that caused it.
    setImmediate(() => this.isDisposed || this.#events.viewState.fire({ webviewPanel: this }));
  }

  receive(message) {
    this.#events.message.fire(message);
  }
}

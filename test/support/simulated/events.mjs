/** `vscode.Disposable`. */
export class Disposable {
  constructor(dispose) {
    this.dispose = dispose;
  }

  static from(...parts) {
    return new Disposable(() => parts.forEach((part) => part.dispose()));
  }
}

/** `vscode.EventEmitter`. */
export class EventEmitter {
  #listeners = new Set();

  event = (listener, self, disposables) => {
    const bound = listener.bind(self);
    this.#listeners.add(bound);
    const subscription = new Disposable(() => this.#listeners.delete(bound));
    disposables?.push(subscription);
    return subscription;
  };

  fire(value) {
    for (const listener of [...this.#listeners]) listener(value);
  }

  dispose() {
    this.#listeners.clear();
  }
}

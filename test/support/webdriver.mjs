// As much of the WebDriver protocol as it takes to use the workbench and its webviews.
import { until } from '../../scripts/lib/wait.mjs';

/** WebDriver's codes for keys that type nothing. */
export const KEYS = {
  alt: '\uE00A',
  control: '\uE009',
  enter: '\uE007',
  escape: '\uE00C',
  f1: '\uE031',
  home: '\uE011',
  right: '\uE014',
};

const PAGE_LEFT = /no such (frame|window)|stale element|unloaded|discarded/i;

/** Has the driver at `url` start its browser. `stop` ends them both. */
export async function openSession(url, capabilities, stop) {
  const { sessionId } = await post(`${url}/session`, { capabilities: { alwaysMatch: capabilities } });
  return new Browser(`${url}/session/${sessionId}`, stop);
}

async function post(url, body) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Scripts and input go to the frame last entered. */
class Browser {
  #session;

  constructor(session, stop) {
    this.#session = session;
    this.stop = stop;
  }

  #send(path, body) {
    return post(`${this.#session}/${path}`, body);
  }

  /** A PNG of the window. */
  async screenshot() {
    const { value } = await (await fetch(`${this.#session}/screenshot`)).json();
    return Buffer.from(value, 'base64');
  }

  goto(url) {
    return this.#send('url', { url });
  }

  evaluate(read, ...args) {
    return this.#send('execute/sync', { script: `return (${read})(...arguments)`, args });
  }

  #all(selector) {
    return this.#send('elements', { using: 'css selector', value: selector });
  }

  find(selector) {
    return until(selector, async () => (await this.#all(selector))[0]);
  }

  enterWorkbench() {
    return this.#send('frame', { id: null });
  }

  /** Enters the webview that contains `selector`, through its two frames. */
  enterWebview(selector) {
    const enter = async () => {
      await this.enterWorkbench();
      for (const outer of await this.#all('iframe.webview')) {
        await this.#send('frame', { id: outer });
        const [inner] = await this.#all('#active-frame');
        if (inner) await this.#send('frame', { id: inner });
        if (inner && (await this.#all(selector)).length > 0) return true;
        await this.enterWorkbench();
      }
    };
    const unlessLeft = (error) => (PAGE_LEFT.test(error.message) ? false : Promise.reject(error));
    return until(`a webview with ${selector}`, () => enter().catch(unlessLeft));
  }

  #keys(actions) {
    return this.#send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** Presses keys together. */
  press(...keys) {
    return this.#keys(['keyDown', 'keyUp'].flatMap((type) => keys.map((value) => ({ type, value }))));
  }

  async type(text) {
    for (const key of text) await this.press(key);
  }

  /** Presses the mouse on one element and lets go on another. */
  async drag(from, to) {
    const moveTo = async (selector) => ({
      type: 'pointerMove',
      origin: await this.find(selector),
      x: 0,
      y: 0,
    });
    const travel = from === to ? [] : [{ ...(await moveTo(to)), duration: 200 }];
    const actions = [
      await moveTo(from),
      { type: 'pointerDown', button: 0 },
      ...travel,
      { type: 'pointerUp', button: 0 },
    ];
    await this.#send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  click(selector) {
    return this.drag(selector, selector);
  }
}

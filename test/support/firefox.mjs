// Playwright drives only its own build of Firefox, so a stock one is driven through geckodriver.
import { join } from 'node:path';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { condaEnvironment } from '../../scripts/lib/conda.mjs';
import { launch } from '../../scripts/lib/processes.mjs';
import { until } from '../../scripts/lib/wait.mjs';

/** WebDriver's codes for keys that type nothing. */
export const KEYS = { alt: '\uE00A', control: '\uE009', escape: '\uE00C', f1: '\uE031' };

const FILES = ['bin/geckodriver', 'bin/FirefoxApp/firefox'];
const PAGE_LEFT = /no such (frame|window)|stale element|unloaded|discarded/i;

/** A headless Firefox that looks up no names. */
export async function startFirefox() {
  const prefix = await condaEnvironment({
    name: 'firefox',
    packages: ['firefox', 'geckodriver'],
    files: FILES,
  });
  const [geckodriver, binary] = FILES.map((file) => join(prefix, file));
  const args = ['--port=0', '--websocket-port=0', `--profile-root=${tempDir('firefox').path}`];
  const { child, stop } = launch(geckodriver, args, {
    stdio: ['ignore', 'pipe', 'ignore'],
    signal: 'SIGKILL',
  });
  let log = '';
  child.stdout.on('data', (text) => (log += text));
  const address = await until(
    'geckodriver to listen',
    () => /Listening on (127\.0\.0\.1:\d+)/.exec(log)?.[1],
  );
  const options = {
    binary,
    args: ['-headless', '--width=1400', '--height=1000'],
    prefs: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  };
  const capabilities = { alwaysMatch: { 'moz:firefoxOptions': options } };
  const { sessionId } = await post(`http://${address}/session`, { capabilities });
  return new Firefox(`http://${address}/session/${sessionId}`, stop);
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
class Firefox {
  #session;

  constructor(session, stop) {
    this.#session = session;
    this.stop = stop;
  }

  #send(path, body) {
    return post(`${this.#session}/${path}`, body);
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

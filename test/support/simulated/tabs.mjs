import { createServer } from 'node:http';
import { EventEmitter } from './events.mjs';
import { withSetup } from './page-setup.mjs';
import { WebviewPanel } from './panel.mjs';

/** One group of tabs. The webview on show fills the browser's page; as in VS Code, a hidden one is destroyed. */
export class Tabs {
  /** Panels, and `null` for a text file. The last is on show. */
  #tabs = [];
  #page;
  #devTools;
  #server = createServer((request, response) => this.#serve(request, response));
  #setup;
  #onError;
  /** Counts the pages loaded, so that nothing reaches or leaves one that is gone. */
  #load = 0;
  #drawn = Promise.resolve();
  keys = new EventEmitter();

  /** `setup()` gives the look and the focus that a page starts with. */
  constructor(page, { setup, onError }) {
    this.#page = page;
    this.#setup = setup;
    this.#onError = onError;
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(0, '127.0.0.1', resolve));
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    // Playwright's own bindings take several round trips for each message.
    this.#devTools = await this.#page.context().newCDPSession(this.#page);
    this.#devTools.on('Runtime.bindingCalled', ({ name, payload }) => {
      if (name === 'toEditor') this.#receive(JSON.parse(payload));
    });
    await this.#devTools.send('Runtime.enable');
    await this.#devTools.send('Runtime.addBinding', { name: 'toEditor' });
  }

  async stop() {
    await this.drawn();
    this.#server.close();
    this.#server.closeAllConnections();
  }

  get shown() {
    return this.#tabs.at(-1) ?? undefined;
  }

  get panels() {
    return this.#tabs.filter(Boolean);
  }

  open(viewType, title, options) {
    const panel = new WebviewPanel(this, viewType, title, options);
    this.show(panel);
    return panel;
  }

  show(tab) {
    this.#arrange([...this.#tabs.filter((other) => other !== tab), tab]);
  }

  remove(tab) {
    this.#arrange(this.#tabs.filter((other) => other !== tab));
  }

  closeShown() {
    if (this.shown) this.shown.dispose();
    else this.remove(null);
  }

  closeAll() {
    this.remove(null);
    for (const panel of this.panels) panel.dispose();
  }

  /** The window is gone: its panels hear nothing of it. */
  abandon() {
    this.#tabs = [];
    this.draw();
  }

  #arrange(tabs) {
    const before = this.shown;
    this.#tabs = tabs;
    if (this.shown === before) return;
    before?.setVisible(false);
    this.shown?.setVisible(true);
    this.draw();
  }

  draw() {
    const load = ++this.#load;
    const navigate = () => load === this.#load && this.#page.goto(`${this.origin}/page/${load}`);
    this.#drawn = this.#drawn.then(navigate).catch(this.#onError);
  }

  /** Waits until the browser has loaded the tab on show. */
  async drawn() {
    for (let awaited; awaited !== this.#drawn;) await (awaited = this.#drawn);
  }

  post(panel, message) {
    if (panel === this.shown) void this.tellPage('message', message);
    return panel === this.shown;
  }

  /** Calls the page's `fromEditor`, in order, once it has loaded. Values cross as JSON, as in VS Code. */
  tellPage(name, value) {
    const load = this.#load;
    const expression = `window.fromEditor?.${name}(${JSON.stringify(value)})`;
    return this.#drawn
      .then(() => load === this.#load && this.#devTools.send('Runtime.evaluate', { expression }))
      .catch((error) => load === this.#load && this.#onError(error));
  }

  #receive({ load, channel, data }) {
    if (load !== this.#load) return;
    try {
      if (channel === 'message') this.shown.receive(data);
      else if (channel === 'state') this.shown.state = data;
      else if (channel === 'key') this.keys.fire(data);
      else throw new Error(data);
    } catch (error) {
      this.#onError(error);
    }
  }

  #serve({ url }, response) {
    const { webview, state } = this.shown ?? {};
    const load = this.#load;
    const html = url === `/page/${load}` && webview?.html;
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(html ? withSetup(html, { ...this.#setup(), load, state }) : '');
  }
}

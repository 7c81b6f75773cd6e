// WebKitGTK, which has Safari's engine. Playwright drives only its own build of WebKit.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { requirePrograms } from '../../scripts/lib/apt.mjs';
import { startDisplay } from './display.mjs';
import { openSession } from './webdriver.mjs';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** The driver cannot choose a port and tell us which. */
async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** A proxy that hangs up keeps the browser on loopback. A content filter would also block a webview's own files. */
const deadEndPort = () => listen(createServer((socket) => socket.destroy()).unref());

/** WebKitGTK's own small browser, on a display of its own. */
export async function startWebKit() {
  await requirePrograms({ WebKitWebDriver: ['webkit2gtk-driver'] });
  const display = await startDisplay();
  try {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const env = { NO_AT_BRIDGE: '1' };
    const driver = display.launch('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
      env,
      signal: 'SIGKILL',
    });
    await driver.until('WebKitWebDriver to listen', () => fetch(`${url}/status`).catch(() => false));
    const args = [
      '--automation',
      `--proxy=http://127.0.0.1:${await deadEndPort()}`,
      '--ignore-host=127.0.0.1',
    ];
    return await openSession(url, { 'webkitgtk:browserOptions': { args } }, () => display.stop());
  } catch (error) {
    await display.stop();
    throw error;
  }
}

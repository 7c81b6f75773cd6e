// Playwright drives only its own build of Firefox, so a stock one is driven through geckodriver.
import { join } from 'node:path';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { condaEnvironment } from '../../scripts/lib/conda.mjs';
import { launch } from '../../scripts/lib/processes.mjs';
import { until } from '../../scripts/lib/wait.mjs';
import { openSession } from './webdriver.mjs';

const FILES = ['bin/geckodriver', 'bin/FirefoxApp/firefox'];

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
  return openSession(`http://${address}`, { 'moz:firefoxOptions': options }, stop);
}

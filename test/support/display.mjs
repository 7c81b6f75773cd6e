import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requirePrograms } from '../../scripts/lib/apt.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { launch } from '../../scripts/lib/processes.mjs';
import { until } from '../../scripts/lib/wait.mjs';

const PROGRAMS = { Xvfb: ['xvfb', 'fonts-dejavu-core'], 'dbus-daemon': ['dbus'] };

/** Where the document portal is installed, it would leave a mount in the home folder that cannot be deleted. */
function turnOffDocumentPortal(home) {
  const name = 'org.freedesktop.portal.Documents';
  const dir = join(home, '.local/share/dbus-1/services');
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, `${name}.service`), `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`);
}

/** An X display with a D-Bus session and a home folder of its own, so that the user's desktop is left alone. */
export async function startDisplay() {
  await requirePrograms(PROGRAMS);
  const display = new Display();
  try {
    const screen = ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp', '-noreset'];
    display.env.DISPLAY = `:${await display.launch('Xvfb', screen).prints(/^(\d+)\n/m)}`;
    turnOffDocumentPortal(display.home);
    const bus = ['--session', '--nofork', '--print-address', `--address=unix:path=${display.home}/bus`];
    display.env.DBUS_SESSION_BUS_ADDRESS = await display.launch('dbus-daemon', bus).prints(/^(unix:.*)\n/m);
    return display;
  } catch (error) {
    await display.stop();
    throw error;
  }
}

class Display {
  #home = tempDir('display');
  #programs = [];
  home = this.#home.path;
  /** All the variables that a program on this display gets. The XDG folders follow from `HOME`. */
  env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: 'C.UTF-8' };

  /** Starts a program that lasts until `stop`. Its `until` gives up, with the program's output, if it ends first. */
  launch(command, args, { env, signal } = {}) {
    const options = { env: { ...this.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'], signal };
    const { child, ended, stop } = launch(command, args, options);
    let output = '';
    let isOver = false;
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    const finished = ended.catch((error) => (output += error.message)).then(() => (isOver = true));
    this.#programs.push(() => (stop(), finished));
    const whileRunning = (what, probe) =>
      until(what, () => {
        if (isOver) throw new Error(`${command} has ended.\n${output}`);
        return probe();
      });
    return {
      until: whileRunning,
      prints: (pattern) => whileRunning(`${command} to start`, () => pattern.exec(output)?.[1]),
    };
  }

  async stop() {
    for (const stop of this.#programs.splice(0).reverse()) await stop();
    this.#home.dispose();
  }
}

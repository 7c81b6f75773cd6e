// The Orca screen reader on a display of its own. What it says is read from its log.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { requirePrograms } from '../../scripts/lib/apt.mjs';
import { run } from '../../scripts/lib/processes.mjs';
import { startDisplay } from './display.mjs';
import { settles } from './table.mjs';

const PROGRAMS = {
  orca: ['orca', 'at-spi2-core', 'procps'],
  'speech-dispatcher': ['speech-dispatcher', 'speech-dispatcher-espeak-ng'],
  xdotool: ['xdotool'],
};

/** Orca's debug file is buffered and does not tell when speech is cut off, so we log both in a file of our own. */
const CUSTOMIZATIONS = `
import json, logging, os
import orca.settings, orca.speech

heard = open(os.path.expanduser('~/speech.jsonl'), 'w', buffering=1)

class Listener(logging.Handler):
    def emit(self, record):
        heard.write(json.dumps(record.getMessage()) + '\\n')

orca.speech.log.addHandler(Listener())
orca.speech.log.setLevel(logging.INFO)
stop = orca.speech.stop
orca.speech.stop = lambda: (orca.speech.log.info('STOP'), stop())
orca.settings.enableKeyEcho = False
`;

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export async function startOrca() {
  await requirePrograms(PROGRAMS);
  const display = await startDisplay();
  try {
    const { home, env } = display;
    // The voice plays into no sound card.
    write(join(home, '.libao'), 'default_driver=null\n');
    write(
      join(home, '.config/speech-dispatcher/speechd.conf'),
      'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
    );
    write(join(home, '.local/share/orca/orca-customizations.py'), CUSTOMIZATIONS);
    const socket = join(home, 'speech.sock');
    env.SPEECHD_ADDRESS = `unix_socket:${socket}`;
    await display
      .launch('speech-dispatcher', ['--run-single', '--timeout=0', `--socket-path=${socket}`], {
        signal: 'SIGKILL',
      })
      .until('the speech server', () => existsSync(socket));
    const program = display.launch('orca', [], {
      signal: 'SIGKILL',
    });
    const orca = new Orca(display);
    await program.until('Orca to speak', () => orca.heard().length > 0);
    return orca;
  } catch (error) {
    await display.stop();
    throw error;
  }
}

/** `CRESCENT_SPEECH` names a file for a transcript of the keys and the speech. */
function transcribe(line) {
  if (process.env.CRESCENT_SPEECH) appendFileSync(process.env.CRESCENT_SPEECH, `${line}\n`);
}

/** Stands between two utterances where Orca broke the first off. */
const CUT_OFF = '(cut off)';

class Orca {
  #display;
  /** How many entries of the log have been listened to. */
  #read = 0;

  constructor(display) {
    this.#display = display;
  }

  /** Options for a Chromium that Orca can read. */
  get browser() {
    const env = { ...this.#display.env, ACCESSIBILITY_ENABLED: '1' };
    return { headless: false, env, args: ['--force-renderer-accessibility', '--ozone-platform=x11'] };
  }

  #log() {
    const file = join(this.#display.home, 'speech.jsonl');
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
    return lines.map((line) => /^SPEECH OUTPUT: '(.*)'/s.exec(JSON.parse(line))?.[1].trim() ?? CUT_OFF);
  }

  /** The utterances since the last `hears`. Every key stops the speech, so a cut at either end is left out. */
  heard(log = this.#log()) {
    const fresh = log.slice(this.#read);
    const isSpeech = (entry) => entry !== CUT_OFF;
    return fresh.slice(fresh.findIndex(isSpeech), fresh.findLastIndex(isSpeech) + 1);
  }

  /**
   * Waits until all that Orca has said since the last call is `expected`, with " | " between utterances, or
   * matches it. An utterance too many fails this call or the next.
   */
  async hears(expected) {
    let log;
    try {
      await settles(() => this.heard((log = this.#log())).join(' | '), expected);
    } finally {
      for (const utterance of this.heard(log)) transcribe(`  ${utterance}`);
      this.#read = log.length;
    }
  }

  /** Presses a key, by xdotool's name for it. Playwright's keys go straight to the page, and Orca would miss them. */
  press(key) {
    transcribe(key);
    const options = { env: this.#display.env, stdio: ['ignore', 'pipe', 'pipe'], timeout: 30_000 };
    return run('xdotool', ['key', key], options);
  }

  stop() {
    return this.#display.stop();
  }
}

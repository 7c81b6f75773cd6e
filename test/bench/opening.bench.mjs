// From a command to its page on the screen, in a real editor, beside an extension whose page is one button.
// Usage: npm run bench -- opening [ROUNDS]
import { cpSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { packageExtension } from '../../scripts/lib/build.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { median, round } from '../../scripts/lib/figures.mjs';
import { startEditor } from '../support/editor.mjs';
import { writeHistory } from '../support/history.mjs';
import { closeTabs, partPlayed } from '../support/storage.mjs';

const ROUNDS = Number(process.argv[2] ?? 7);
const GAMES = 10_000;
/** A window goes on starting for a while after it takes commands. */
const START_MS = 2500;
const PAUSE_MS = 700;

const PAGES = {
  echo: { key: 'F6', command: 'echo.open', shows: '#echo', extension: 'echo' },
  table: { key: 'F7', command: 'crescent.open', shows: '[data-card]', extension: 'Crescent' },
  statistics: { key: 'F8', command: 'crescent.statistics', shows: 'main section' },
};

/** Runs in every frame. The workbench notes a key, and a webview the end of the first frame that shows its page. */
function noteTimes(selector) {
  const now = () => performance.timeOrigin + performance.now();
  if (window === top) return addEventListener('keydown', () => (window.pressedAt = now()), true);
  if (parent !== top) return;
  const look = () => {
    const isShown = document.getElementById('active-frame')?.contentDocument.querySelector(selector);
    if (isShown) setTimeout(() => top.postMessage({ shownAt: now() }, '*'));
    else requestAnimationFrame(look);
  };
  look();
}

async function openingMs({ key }) {
  const { page } = window;
  await page.evaluate(() => {
    document.activeElement.blur();
    window.shown = new Promise((resolve) =>
      addEventListener('message', ({ data }) => data?.shownAt && resolve(data.shownAt - window.pressedAt)),
    );
  });
  await page.keyboard.press(key);
  const ms = await page.evaluate(() => window.shown);
  await sleep(PAUSE_MS);
  await closeTabs(window);
  await sleep(PAUSE_MS);
  return ms;
}

/** As VS Code itself measures it: loading the code, and running `activate`. */
async function activationMs({ extension }) {
  await window.runCommand('Developer: Show Running Extensions');
  const row = window.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: extension });
  const shown = await row.locator('.activation-time').innerText();
  await closeTabs(window);
  return Number(/^Activation: (\d+)ms/.exec(shown)[1]);
}

/** Starts a new extension host, on a copy of this history or on none. */
async function restartWith(history) {
  await window.reload();
  await sleep(START_MS);
  rmSync(editor.storageDir, { recursive: true, force: true });
  if (history) cpSync(history, editor.storageDir, { recursive: true });
}

const samples = {};
const note = (name, ms) => (samples[name] ??= []).push(ms);

async function measure(name, page, history) {
  await restartWith(history);
  note(`${name}, cold`, await openingMs(page));
  for (let again = 0; again < 2; again++) note(`${name}, warm`, await openingMs(page));
  if (page.extension) note(`${page.extension}, activation`, await activationMs(page));
}

const history = await writeHistory(tempDir('history').path, GAMES, partPlayed('current', 10));
const editor = await startEditor({
  extensions: [await packageExtension(fileURLToPath(new URL('echo', import.meta.url)))],
  keyBindings: Object.values(PAGES).map(({ key, command }) => ({ key: key.toLowerCase(), command })),
});
const window = await editor.openWindow();
try {
  await window.page.addInitScript(
    noteTimes,
    Object.values(PAGES)
      .map(({ shows }) => shows)
      .join(),
  );
  // The browser's very first webview installs a service worker, which is not the page's doing.
  await restartWith();
  await openingMs(PAGES.echo);
  for (let i = 0; i < ROUNDS; i++) {
    await measure('echo', PAGES.echo);
    await measure('table, empty profile', PAGES.table);
    await measure(`table, ${GAMES} games`, PAGES.table, history);
    await measure(`statistics, ${GAMES} games`, PAGES.statistics, history);
  }
  const rows = Object.entries(samples).map(([name, times]) => {
    const bare = median(samples[`echo, ${name.split(', ').at(-1)}`]);
    const ms = median(times);
    return [
      name,
      { 'median ms': round(ms, 0), 'over the echo': round(ms - bare, 0), ratio: round(ms / bare, 2) },
    ];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await editor.stop();
}

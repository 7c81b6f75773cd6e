// The packaged extension in a real editor, beside one that only echoes a click: moves, drags and idleness.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { packageExtension } from '../../scripts/lib/build.mjs';
import { median, round } from '../../scripts/lib/figures.mjs';
import { dealPosition } from '../../src/engine/deal.ts';
import { endsOf } from '../../src/engine/moves.ts';
import { legalMoves, play } from '../../src/engine/rules.ts';
import { ownVsix, startEditor } from '../support/editor.mjs';
import { gameAfter } from '../support/positions.mjs';
import { openTable, settles } from '../support/table.mjs';

const ROUNDS = 3;
const CLICKS = 20;
/** A brisk player's pace, which lets each card land. */
const PAUSE_MS = 350;

/** A full table, and a move that can be made and taken back for ever. */
function shuttle() {
  for (let deal = 1; ; deal++) {
    const start = dealPosition(deal);
    const backOf = (move) => move.split('-').reverse().join('-');
    const move = legalMoves(start).find(
      (each) => each !== 'R' && legalMoves(play(start, each)).includes(backOf(each)),
    );
    if (move) return { start, moves: [move, backOf(move)] };
  }
}

/** Runs in a page: times each release of the pointer until the change that answers it. */
function timeClicks(selector) {
  const watched = document.querySelector(selector);
  let [last, releasedAt] = [watched.textContent, 0];
  window.times = [];
  addEventListener('pointerup', () => (releasedAt = performance.now()), true);
  new MutationObserver(() => {
    if (watched.textContent !== last) window.times.push(performance.now() - releasedAt);
    last = watched.textContent;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

async function timesOf(frame, selector, click) {
  await frame.evaluate(timeClicks, selector);
  for (let i = 0; i < CLICKS; i++) {
    await click(i);
    await sleep(PAUSE_MS);
  }
  const times = await frame.evaluate(() => window.times);
  if (times.length !== CLICKS) throw new Error(`${times.length} of ${CLICKS} clicks were answered.`);
  await window.runCommand('View: Close Editor');
  return times;
}

const { start, moves } = shuttle();

async function tableAfter(count) {
  const table = await openTable(window);
  await table.load(
    gameAfter(
      start,
      Array.from({ length: count }, (_, i) => moves[i % 2]),
    ),
  );
  await settles(() => table.text('.facts'), /Best known|Can be won with/);
  await sleep(1000);
  return table;
}

async function bareTimes() {
  await window.runCommand('Open Echo');
  const frame = await window.webview('#echo');
  // By the mouse, as on the table. A locator's click runs checks of its own in the page, which would be timed.
  const { x, y } = await frame.locator('#echo').boundingBox();
  return timesOf(frame, '#echo', () => window.page.mouse.click(x + 10, y + 10));
}

/** The count of moves is drawn in the same render as the card. */
async function moveTimes(count) {
  const table = await tableAfter(count);
  return timesOf(table.frame, '.moves', async (i) => {
    await table.mouse.click(...(await table.topOf(endsOf(moves[i % 2]).from)));
    await sleep(PAUSE_MS);
    await table.click(endsOf(moves[i % 2]).to);
  });
}

async function elementsChangedByDrag() {
  const table = await tableAfter(0);
  const [x, y] = await table.centreOf('.felt');
  await table.mouse.move(...(await table.centreOf(`[data-pile="${endsOf(moves[0]).from}"] .last`)));
  await table.mouse.down();
  await table.mouse.move(x, y, { steps: 5 });
  await table.frame.evaluate(() => {
    window.changed = new Set();
    const observer = new MutationObserver((records) =>
      records.forEach(({ target }) => window.changed.add(target)),
    );
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  await table.mouse.move(x + 40, y, { steps: 40 });
  const changed = await table.frame.evaluate(() => window.changed.size);
  await table.mouse.up();
  return changed;
}

async function pagesLeftWhenHidden() {
  await window.runCommand('File: New Untitled Text File');
  await sleep(2000);
  const hasTable = (frame) => frame.locator('.table').count();
  return (await Promise.all(window.page.frames().map(hasTable))).filter(Boolean).length;
}

const echo = await packageExtension(fileURLToPath(new URL('echo', import.meta.url)));
const editor = await startEditor({ extensions: [echo] });
const window = await editor.openWindow();
try {
  const tasks = {
    'bare round trip': bareTimes,
    'move 5': () => moveTimes(4),
    'move 5,000': () => moveTimes(5000),
  };
  const samples = Object.keys(tasks).map(() => []);
  for (let i = 0; i < ROUNDS; i++) {
    for (const [at, task] of Object.values(tasks).entries()) samples[at].push(...(await task()));
  }
  const medians = samples.map(median);
  console.log(`From the click to the change in the page, median of ${ROUNDS * CLICKS}:`);
  console.table(
    Object.fromEntries(
      Object.keys(tasks).map((name, at) => [
        name,
        { ms: round(medians[at]), ratio: round(medians[at] / medians[0], 2) },
      ]),
    ),
  );
  console.log(`Elements changed by 40 steps of a drag: ${await elementsChangedByDrag()}.`);
  console.log(
    `Pages that could run a timer or draw a frame once the table is hidden: ${await pagesLeftWhenHidden()}.`,
  );
  console.log(`The .vsix: ${Math.ceil(statSync(await ownVsix()).size / 1000)} KB.`);
} finally {
  await editor.stop();
}

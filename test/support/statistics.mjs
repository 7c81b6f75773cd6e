import { dayOfDate } from '../../src/engine/days.ts';
import { newGame } from '../../src/engine/game.ts';
import { DIFFICULTIES } from '../../src/engine/verdict.ts';
import { CATALOG } from '../../src/puzzles/lists.ts';
import { positionFrom } from './positions.mjs';
import { puzzle as puzzleRecord } from './puzzle-records.mjs';
import { after, dealt, moved } from './records.mjs';
import { storeOf } from './storage.mjs';

export async function openStatistics(window) {
  await window.runCommand('Crescent: Statistics');
  return window.webview('.today');
}

/** Opens every folded part of the page. */
export async function unfold(page) {
  const folded = page.locator('details:not([open]) > summary');
  while ((await folded.count()) > 0) await folded.first().click();
  await page.waitForFunction(() =>
    [...document.querySelectorAll('details')].every((fold) => fold.children[1]),
  );
  return page;
}

/** The overview's figures by their labels; none before an unaided win. */
export const figuresIn = async (page) =>
  (await unfold(page))
    .locator('.tile')
    .evaluateAll((tiles) =>
      tiles.map(({ children }) => [children[0].textContent.trim(), children[1].textContent]),
    )
    .then(Object.fromEntries);

/** Each recent game as `[name, outcome]`. */
export const recentIn = (page) =>
  page
    .locator('.recent li')
    .evaluateAll((rows) =>
      rows.map((row) => [row.querySelector('h3').firstChild.data, row.querySelector('p span').innerText]),
    );

/** The same time of day, that many days before now. */
export function daysAgo(days) {
  const date = new Date();
  date.setDate(date.getDate() - days);
  return date;
}

/** Saves a game for each of the last days: wins, wins with help and games given up, every second one a daily deal. */
export async function giveHistory(editor, days) {
  const ending = positionFrom('KC QC', { up: 'JC', down: 'AC', rotations: 3 });
  for (let day = days; day > 0; day--) {
    const date = daysAgo(day);
    const isDaily = day % 2 === 1;
    const deal = isDaily ? dayOfDate(date) : day * 104_729_347;
    const details = {
      origin: isDaily ? 'daily' : 'winnable',
      rating: { verdict: 'winnable', par: 1, difficulty: DIFFICULTIES[day % 3] },
      elapsedMs: 240_000 + ((day * 97_000) % 600_000),
      helped: day % 7 === 3,
    };
    const record = dealt(`day-${day}`, details, deal);
    const rotations = Array.from({ length: 2 * (day % 2) }, () => ['R']);
    const played =
      day % 5 === 0
        ? moved(record)
        : after({ ...record, game: newGame(ending, deal) }, ...rotations, ['1-UC', '1-UC']);
    await storeOf(editor, { now: () => date.getTime() }).save(played);
  }
}

/** Saves the result of an attempt at the `nth` puzzle of a theme, solved that many days ago unless `solvedOn` is null. */
export function givePuzzle(editor, { theme, nth = 0, days = 0, helped = false, slips = 0, ...details }) {
  const [at, day] = [daysAgo(days).getTime(), dayOfDate(daysAgo(days))];
  const { puzzle = CATALOG.all.filter((info) => info.theme === theme)[nth].number, solvedOn = day } = details;
  const { id, kind, data, rating } = puzzleRecord(`go-${puzzle}`, {
    puzzle,
    at,
    day,
    slips: [...'abcdef'].slice(0, slips),
  });
  const moment = { turn: 1, at };
  const win = solvedOn
    ? { ...moment, elapsedMs: 0, moves: 9, rotations: 0, helped, day: solvedOn }
    : undefined;
  return storeOf(editor).addNote({
    id,
    kind,
    data,
    rating,
    ...moment,
    win,
    help: helped ? moment : undefined,
  });
}

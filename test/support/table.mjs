import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { until } from '../../scripts/lib/wait.mjs';
import { ROTATE, endsOf } from '../../src/engine/moves.ts';
import { newGame } from '../../src/engine/game.ts';
import { mapPiles } from '../../src/engine/piles.ts';
import { play } from '../../src/engine/rules.ts';
import { makeGame } from '../../src/notation/write.ts';
import { pileText } from './positions.mjs';

/** The table of a window, once it shows cards. It lasts until its tab is hidden. */
export const tableIn = async (window) => new TableDriver(window, await window.webview('[data-card]'));

export async function openTable(window) {
  await window.runCommand('Crescent: Open Table');
  return tableIn(window);
}

/** Leaves the box for a deal's number open. */
export async function askForDeal(window) {
  await window.runCommand('Crescent: Choose a Game…');
  await window.pick(/Play deal number|Gioca la partita numero/);
  await until('the box for the number', async () =>
    /Which deal|Quale partita/.test(await window.inputMessage()),
  );
}

/** Waits until `read` gives `expected`, and fails with the difference if it never does. */
export async function settles(read, expected) {
  const check = (value) =>
    expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
  const matches = (value) =>
    expected instanceof RegExp ? expected.test(value) : isDeepStrictEqual(value, expected);
  const settled = until('the page to settle', async () => matches(await read()), {
    timeout: 30_000,
    interval: 10,
  });
  await settled.catch(async () => check(await read()));
}

/** Every pile of a position as text, bottom to top. */
export const pilesOf = (position) => mapPiles((pile) => pileText(position, pile));

/** The same for the table on show. It runs in the page. */
export const pilesInPage = () =>
  Object.fromEntries(
    [...document.querySelectorAll('[data-pile]')].map((pile) => [
      pile.dataset.pile,
      [...pile.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card).join(' '),
    ]),
  );

/** Plays as a person does, with the mouse and the keys, and reads what the page shows. */
class TableDriver {
  constructor(window, frame) {
    this.window = window;
    this.frame = frame;
    this.mouse = window.page.mouse;
    this.keyboard = window.page.keyboard;
  }

  locator(selector) {
    return this.frame.locator(selector);
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  /** Opens one of the table's menus, and chooses from it. */
  async choose(menu, item) {
    await this.button(menu).click();
    await this.locator('[role=menu] button').filter({ hasText: item }).click();
  }

  /** The marks come and go with the coach. */
  async marksNeededCards() {
    return (await this.locator('[data-needed]').count()) > 0;
  }

  /** Gives `read` the elements that match, in one round trip where a locator takes several. */
  #readAll(selector, read) {
    return this.frame.evaluate(`(${read})([...document.querySelectorAll(${JSON.stringify(selector)})])`);
  }

  piles() {
    return this.frame.evaluate(pilesInPage);
  }

  /** The names of the piles that have a class, such as `held` or `target`. */
  pilesThatAre(state) {
    return this.#readAll(`[data-pile].${state}`, (piles) => piles.map(({ dataset }) => dataset.pile));
  }

  /** The text of what matches, with cards as `9♦`. */
  text(selector) {
    const read = (elements) =>
      elements.map((element) => {
        const copy = element.cloneNode(true);
        for (const chip of copy.querySelectorAll('.chip'))
          chip.append({ C: '♣', D: '♦', H: '♥', S: '♠' }[chip.className.at(-1)]);
        return copy.textContent.trim();
      });
    return this.#readAll(selector, read).then((texts) => texts.join('\n'));
  }

  /** The time on the clock. */
  async seconds() {
    return (await this.text('.clock')).split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  }

  async shows(position) {
    const read = async () => ({ ...(await this.piles()), rotations: await this.text('.rotate .count') });
    await settles(read, { ...pilesOf(position), rotations: String(position.rotations) });
  }

  says(pattern) {
    return settles(() => this.text('.message'), pattern);
  }

  announces(pattern) {
    return settles(async () => (await this.announcement()).trim(), pattern);
  }

  /** The text of the latest one. */
  announcement() {
    const latest = (all) => all.sort((a, b) => b.dataset.serial - a.dataset.serial)[0]?.textContent ?? '';
    return this.#readAll('[role=status] [data-serial]', latest);
  }

  /** Brings a game, or a position, to the table through the clipboard. */
  async load(source) {
    const game = source.start ? source : newGame(source);
    const replaced = await this.locator('.board').getAttribute('data-game');
    await this.window.writeClipboard(makeGame(game));
    await this.window.runCommand('Crescent: Import Game from Clipboard');
    await this.locator(`.board:not([data-game="${replaced}"])`).waitFor();
    await this.shows(game.position);
    await this.focused();
  }

  async deal(number) {
    const replaced = await this.locator('.board').getAttribute('data-game');
    await askForDeal(this.window);
    await this.window.answerInput(String(number));
    await this.locator(`.board:not([data-game="${replaced}"])`).waitFor();
    await this.focused();
  }

  /** Waits until keys reach the game: the page tells the host of its focus, and the host tells VS Code. */
  async focused() {
    await this.frame.waitForFunction(() => document.hasFocus());
    await until('the key bindings to be on', () => this.window.takesKeys());
  }

  async centreOf(selector) {
    // Only a page that fills the browser measures from the same corner as the mouse.
    const measure = ([element]) => element?.getBoundingClientRect().toJSON();
    const own = !this.frame.parentFrame() && (await this.#readAll(selector, measure));
    const { x, y, width, height } = own || (await this.locator(selector).boundingBox());
    return [x + width / 2, y + height / 2];
  }

  spotOf(pile) {
    return this.centreOf(`[data-pile="${pile}"]`);
  }

  async click(pile, options) {
    await this.mouse.click(...(await this.spotOf(pile)), options);
  }

  /** Where the top card lies once it has landed. The middle of a pile may be a covered card of its run. */
  async topOf(pile) {
    const [x, y] = await this.spotOf(pile);
    const [right, down] = await this.#readAll(`[data-pile="${pile}"]`, ([element]) => {
      const top = element.querySelector('.last');
      if (!top) return [0, 0];
      return [
        top.offsetLeft + (top.offsetWidth - element.offsetWidth) / 2,
        top.offsetTop + (top.offsetHeight - element.offsetHeight) / 2,
      ];
    });
    return [x + right, y + down];
  }

  async clickMove(move) {
    if (move === ROTATE) return this.locator('.rotate').click();
    const { from, to } = endsOf(move);
    await this.mouse.click(...(await this.topOf(from)));
    await this.click(to);
  }

  /** Plays from move 0, up to two moves `ahead` of the page. Further ahead, a fan may no longer lie where we aim. */
  async playQuickly(line, gesture, ahead = 2) {
    for (const [made, move] of line.entries()) {
      await settles(async () => parseInt(await this.text('.moves')) >= made - ahead, true);
      await gesture(move);
    }
  }

  /** Plays a puzzle's solution by clicks, until its tick comes. */
  async solve(position, steps) {
    const isSolved = async () => (await this.locator('.reward').count()) > 0;
    for (const move of steps.flat()) {
      if (await isSolved()) return;
      await this.clickMove(move);
      await this.shows((position = play(position, move)));
    }
    await settles(async () => /^Solved/.test(await this.text('.message')), true);
  }

  /** A point on the strip that a covered card shows. `at` is its pile and depth, as `3:0`. */
  async stripOf(at) {
    await this.still();
    const card = `[data-at="${at}"]`;
    const [x, y] = await this.centreOf(card);
    const [height, turn] = await this.#readAll(card, ([{ offsetHeight, style }]) => [
      offsetHeight,
      style.rotate,
    ]);
    const angle = ((parseFloat(turn) || 0) * Math.PI) / 180;
    return [x + Math.sin(angle) * (height / 2 - 7), y - Math.cos(angle) * (height / 2 - 7)];
  }

  /** Drags the top card, or the one at `depth`. */
  async dragMove(move, depth) {
    if (move === ROTATE) return this.locator('.rotate').click();
    const { from, to } = endsOf(move);
    await this.still();
    const top = `[data-pile="${from}"] .last`;
    await this.mouse.move(
      ...(await (depth === undefined ? this.centreOf(top) : this.stripOf(`${from}:${depth}`))),
    );
    await this.mouse.down();
    await this.mouse.move(...(await this.spotOf(to)), { steps: 3 });
    await this.mouse.up();
  }

  /** The parts of the page that scroll, or whose text does not fit. */
  async overflowing() {
    const spills = (part) =>
      part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
    const read = () =>
      this.frame.evaluate(
        `[...document.querySelectorAll('.table, .top, .felt, .bar, .popup, button')].filter(${spills}).map((part) => part.className)`,
      );
    // The cards are laid out again a frame after the bar has grown.
    const fits = async () => (await read()).length === 0;
    return until('the layout', fits, { timeout: 2000, interval: 20 }).then(() => [], read);
  }

  /** Waits until no card is on its way, as for a picture. */
  async still() {
    await this.frame.waitForFunction(() => document.getAnimations().every((a) => a.playState !== 'running'));
  }
}

import { FANS, FOUNDATIONS, isFan } from '../../src/engine/piles.ts';
import { settles } from './table.mjs';

/** Holds a key down: each `down` after the first is a repeat. */
export async function hold({ keyboard }, key, repeats) {
  for (let i = 0; i <= repeats; i++) await keyboard.down(key);
  await keyboard.up(key);
}

/** Presses the key at a Latin letter's place, on a layout where it types `key`. */
export async function pressOnLayout({ window: { page } }, letter, key) {
  const devTools = await page.context().newCDPSession(page);
  const event = { key, code: `Key${letter}`, windowsVirtualKeyCode: letter.charCodeAt(0) };
  for (const type of ['keyDown', 'keyUp']) await devTools.send('Input.dispatchKeyEvent', { type, ...event });
  await devTools.detach();
}

/** Input runs in order, so once this key has been heard, all before it has had its turn. */
export async function afterAllInput(table) {
  await table.keyboard.press('a');
  await table.announces(/top cards/i);
  await table.keyboard.press('b');
  await table.announces(/bottom cards/i);
}

/** Takes the cursor to a pile by the arrows. */
export async function steerTo(table, pile) {
  const focusedPile = () => table.frame.evaluate(() => document.activeElement.dataset.pile);
  if (isFan(await focusedPile()) !== isFan(pile)) {
    await table.keyboard.press(isFan(pile) ? 'ArrowUp' : 'ArrowDown');
    await settles(async () => isFan(await focusedPile()), isFan(pile));
  }
  const row = isFan(pile) ? FANS : FOUNDATIONS;
  const steps = row.indexOf(pile) - row.indexOf(await focusedPile());
  for (let i = 0; i < Math.abs(steps); i++)
    await table.keyboard.press(steps > 0 ? 'ArrowRight' : 'ArrowLeft');
  await settles(focusedPile, pile);
}

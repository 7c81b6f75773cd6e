import assert from 'node:assert/strict';
import { dealPosition } from '../../src/engine/deal.ts';
import { seek } from '../../src/engine/game.ts';
import { legalMoves, playAll } from '../../src/engine/rules.ts';
import {
  deadEndExample,
  meetingExample,
  positionFrom,
  slipExample,
  twoPlacesExample,
} from '../support/positions.mjs';
import { STILL, withTable } from '../support/suite.mjs';
import { settles } from '../support/table.mjs';

/** The solver searches this deal for seconds, and finds neither a win nor a proof. */
const STUBBORN = dealPosition(125, 1);

describe('the coach and the solver', () => {
  const at = withTable(STILL);

  it('previews a rotation without spending it', async () => {
    const { table } = at;
    const position = positionFrom('2C 9C | 5C QC | 7C', { rotations: 2 });
    await table.load(position);
    await table.locator('.rotate').hover();
    await table.says(/brings up \d cards? that can go home: 2♣.*It buries \d that can: Q♣/);
    assert.equal(await table.locator('[data-pile="1"] .ghost.needed').count(), 1);
    await table.mouse.move(0, 0);
    await settles(() => table.locator('.ghost').count(), 0);
    await table.keyboard.press('p');
    await table.locator('.ghost.needed').first().waitFor();
    await table.shows(position);
  });

  it('marks the needed cards, and makes a suit and its anchors stand out', async () => {
    const { table } = at;
    const cardsThatAre = (selector) =>
      table.locator(`.fan > ${selector}`).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
    await table.load(positionFrom('KH JC QC | KC QH', { up: 'TC JH', down: 'AC AH', rotations: 2 }));
    assert.deepEqual(await cardsThatAre('[data-needed]'), ['JC', 'QH']);
    assert.match(await table.locator('[data-pile="1"]').getAttribute('aria-label'), /needed: jack of clubs/);
    await table.mouse.move(...(await table.spotOf('UC')));
    await settles(() => cardsThatAre('.dimmed'), ['KH', 'QH']);
    assert.deepEqual(await cardsThatAre('.card:has(.anchor)'), ['KC']);
    await table.says(/Clubs have 1, shown by a pin\.$/);
    await table.mouse.move(0, 0);
    await settles(() => cardsThatAre('.dimmed'), []);
    await table.click('1');
    for (const key of ['Escape', 'ArrowDown']) await table.keyboard.press(key);
    await settles(() => cardsThatAre('.dimmed'), ['KH', 'QH']);
    await table.dragMove('2-UH');
    await settles(() => table.text('.moves'), '1 move');
    const [x, y] = await table.spotOf('UH');
    await table.mouse.move(x + 2, y);
    assert.deepEqual(await cardsThatAre('.dimmed'), [], 'a pointer that rests where it put a card');
  });

  it('ends the preview to show an answer', async () => {
    const { table } = at;
    await table.load(positionFrom('2C 9C | 5C QC | 7C', { rotations: 2 }));
    await table.keyboard.press('p');
    await table.says(/^Rotating brings up/);
    await table.window.runCommand('Crescent: Redo');
    await table.says('There is nothing to redo.');
    assert.equal(await table.locator('.ghost').count(), 0);
  });

  it('notes links, transfers and a closing fan, and is silent once it is off', async () => {
    const { table } = at;
    await table.load(positionFrom('2C KC | 7C AC', { rotations: 2 }));
    await table.says(/King-ace link: the K♣ from fan 1 can go on the A♣ in fan 2/);
    await table.load(meetingExample());
    await table.says(/The J♣ in fan 1 fits the up foundation after 4 transfers/);
    await table.click('2');
    await table.says(/Moving the 8♣ closes fan 2 for good/);
    await table.keyboard.press('c');
    await table.says('');
  });

  it('says what follows each of two places, even when it is off', async () => {
    const { table } = at;
    assert.equal(await table.marksNeededCards(), false);
    await table.load(twoPlacesExample());
    await table.click('1', { clickCount: 2 });
    await settles(
      () => table.text('.chooser'),
      /^Up foundationLets the 8♣.*Down foundationLets the other 7♣, the 8♣.* at once\.$/,
    );
    await table.keyboard.press('Escape');
    await table.keyboard.press('c');
  });

  it('marks the goal of a nudge, and shows the move on request', async () => {
    const { table } = at;
    await table.load(dealPosition(4));
    await table.keyboard.press('g');
    await table.says(/^Play the .* foundation\./);
    assert.equal(await table.locator('.card.marked').count(), 1);
    await table.button('Show the move').click();
    await table.button('Play it').click();
    await settles(() => table.locator('.card.marked').count(), 0);
  });

  it('shows a long search, lets it be cancelled, and drops no quick move during one', async () => {
    const { table } = at;
    const start = STUBBORN;
    await table.load(start);
    await table.keyboard.press('h');
    await table.button('Cancel').click();
    await settles(() => table.locator('.searching').count(), 0);

    const moves = [];
    while (moves.length < 6) moves.push(legalMoves(playAll(start, moves))[0]);
    await table.button('Hint').click();
    await table.locator('.searching').waitFor();
    for (const move of moves) await table.clickMove(move);
    await table.shows(playAll(start, moves));
    assert.equal(await table.locator('.searching, .message.hint, .message.guess').count(), 0);
  });

  it('says whether the game can be won, rewinds to where it could, and redoes', async () => {
    const { table, window } = at;
    const game = slipExample();
    await table.load(game);
    await window.runCommand('Crescent: Can I Still Win?');
    await table.says(/^No\. Clubs cannot be finished: a suit must end/);
    await table.button('Rewind to a win').click();
    await table.shows(seek(game, 1).position);
    await window.runCommand('Crescent: Can I Still Win?');
    await table.says(/^Yes/);
    await table.button('Redo').click();
    await table.shows(seek(game, 2).position);
  });

  it('shows a live verdict only by its setting', async () => {
    const { table, editor } = at;
    await table.load(slipExample());
    assert.equal(await table.locator('.verdict').count(), 0);
    await editor.setSettings({ 'crescent.liveVerdict': true });
    await settles(() => table.text('.verdict'), 'Lost');
    await table.choose('Deals and puzzles', 'Restart this deal');
    await settles(() => table.text('.verdict'), 'Can be won');
    await editor.setSettings({ 'crescent.liveVerdict': undefined });
  });

  it('offers ways out of a dead end', async () => {
    const { table } = at;
    await table.load(deadEndExample());
    await table.keyboard.press('c');
    await table.says(/^This game is lost/);
    assert.equal(await table.text('.bar button'), 'New deal');
    await table.keyboard.press('c');
  });

  it('tells of a lost anchor at once, and goes back to a win', async () => {
    const { table } = at;
    const start = positionFrom('KC | JC QC', { up: 'TC', down: 'AC' });
    await table.load(start);
    await table.click('1');
    await table.says(/^Leave the K♣ for last[^\n]*$/);
    await table.click('2');
    await table.says(/^This game is lost\. Clubs cannot be finished: a suit must end/);
    await table.button('Rewind to a win').click();
    await table.shows(start);
  });

  it('plays the solution, with pause, step and speed', async () => {
    const { table, window } = at;
    await table.load(twoPlacesExample());
    await window.runCommand('Crescent: Watch the Solution');
    await table.button('Pause').click();
    await table.button('Resume').waitFor();
    const made = parseInt(await table.text('.moves'));
    await table.button('Step forward').click();
    await settles(async () => parseInt(await table.text('.moves')) > made, true);
    for (const speed of [1, 2, 4]) await table.button(`Speed ${speed}×`).click();
    await table.button('Resume').click();
    await table.locator('.win').waitFor();
  });

  it('reviews a game on a timeline, and plays on from a move that can be won', async () => {
    const { table, window } = at;
    const game = slipExample();
    await table.load(game);
    await window.runCommand('Crescent: Review Game');
    await table.says(/slipped away at move 2 \(the rotation\)\. Clubs cannot be finished: a suit must end/);
    assert.equal(await table.locator('.card.marked').getAttribute('data-card'), 'KC');
    assert.equal(await table.text('.stretch'), 'winnable\nlost');
    await table.locator('.timeline input').press('Home');
    await table.shows(game.start);
    await settles(() => window.statusBar(), /Crescent 99\/104/);
    await table.button('Step forward').click();
    await table.shows(seek(game, 1).position);
    await table.button('Step back').click();
    await table.button('Play from here').click();
    await table.locator('.bar.plain').waitFor();
    await table.shows(game.start);
  });

  it('deals at random, with the chosen rotations, when the settings say so', async () => {
    const { table, editor } = at;
    await editor.setSettings({ 'crescent.deals': 'random', 'crescent.rotations': 0 });
    await table.button('New deal').click();
    await settles(() => table.text('.badge'), /^Random/);
    assert.equal(await table.text('.rotate .count'), '0');
  });
});

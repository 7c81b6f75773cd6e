import { makeGame } from '../../src/notation/write.ts';
import { startEditor } from '../support/editor.mjs';
import { startOrca } from '../support/orca.mjs';
import { slipExample } from '../support/positions.mjs';
import { STILL } from '../support/suite.mjs';
import { tableIn } from '../support/table.mjs';

/** The palette would fill the speech with its own rows, so each command gets a key. */
const COMMANDS = {
  deal: { key: 'ctrl+alt+1', command: 'crescent.playDeal', args: 7 },
  lesson: { key: 'ctrl+alt+2', command: 'crescent.lesson' },
  puzzle: { key: 'ctrl+alt+3', command: 'crescent.puzzle', args: 1001 },
  review: { key: 'ctrl+alt+4', command: 'crescent.review' },
  lostGame: { key: 'ctrl+alt+5', command: 'crescent.playDeal', args: makeGame(slipExample()) },
  statistics: { key: 'ctrl+alt+6', command: 'crescent.statistics' },
  guide: { key: 'ctrl+alt+7', command: 'crescent.howToPlay' },
};
const TOGGLE = 'ctrl+shift+9';

const FAN_8 = 'Fan 8, jack of clubs on top, 6 cards, needed: queen of diamonds push button.';
const FAN_9 = 'Fan 9, king of diamonds on top, 6 cards push button.';
const TASK = 'Puzzle 1001 · Rated 720. Get one more card home in 2 moves, without rotating.';

describe('the game as Orca speaks it', () => {
  let orca, editor, window;

  /** Each step is a key and all that Orca says to it. */
  async function listen(...steps) {
    for (const [key, speech] of steps) {
      await orca.press(key);
      await orca.hears(speech);
    }
  }

  /** Shows the table. Orca passes through the webview's frames first, in a way that varies from run to run. */
  async function showTable(speech) {
    await listen([TOGGLE, speech]);
    await (await tableIn(window)).focused();
  }

  before(async () => {
    orca = await startOrca();
    editor = await startEditor({
      browser: orca.browser,
      viewport: { width: 1380, height: 850 },
      settings: { ...STILL.settings, 'editor.accessibilitySupport': 'on' },
      keyBindings: Object.values(COMMANDS),
    });
    window = await editor.openWindow();
    await orca.hears(/Editor Group 1/);
  });

  after(async () => {
    await editor?.stop();
    await orca?.stop();
  });

  it('introduces the table', async () => {
    await showTable(/Piles tool bar \| Fan 8, [^|]+ \| Deal \d+\. New to Crescent\? [^|]+ lists the keys\./);
    await listen([COMMANDS.deal.key, /Deal 7 is on the table\.$/]);
  });

  it('leaves the arrows to the table, and names each pile once', () =>
    listen(
      ['Right', FAN_9],
      [
        'Down',
        'Hearts up foundation, ace of hearts, fixed, needs the two of hearts push button. | 1 anchor.',
      ],
      ['Up', FAN_9],
    ));

  it('tells which card is in hand', () =>
    listen(
      ['space', 'Picked up the king of diamonds. It has nowhere to go.'],
      ['Left', FAN_8],
      ['Right', 'Fan 9, king of diamonds on top, 6 cards, picked up push button.'],
      ['Escape', 'Put back.'],
    ));

  it('says a refusal each time', () =>
    listen(...new Array(3).fill(['f', 'No foundation takes the king of diamonds yet.'])));

  it('keeps up when every card moves', () =>
    listen(
      ['r', 'Fans rotated. 2 rotations left.'],
      ['u', 'Undone: rotate the fans.'],
      ['i', /^Fan 9, bottom to top: [^|]+ king of diamonds\.$/],
    ));

  it('reads out the list of keys', () =>
    listen(
      [
        'question',
        /^Keys dialog.*Space, Enter: Pick up, or put down\..*R: Rotate the fans\..*Close push button\.$/,
      ],
      ['Escape', `Piles tool bar | ${FAN_9}`],
    ));

  it('speaks of more than the piles each time that the table comes back', async () => {
    for (let round = 0; round < 4; round++) {
      await listen([TOGGLE, /Editor Group 1/]);
      await showTable(/Piles tool bar \| Fan 8, [^|]+ \| Deal 7\. [^|]+ lists the keys\. \| Focus mode$/);
      await listen(
        ['question', /^Keys dialog.*Close push button\.$/],
        ['Escape', `Piles tool bar | ${FAN_8}`],
      );
    }
    await listen(['Right', FAN_9]);
  });

  it('reads a menu', () =>
    listen(
      ['shift+Tab', /More collapsed push button\. \| opens menu$/],
      ['Return', 'More menu. | Coach check menu item checked.'],
      ['Down', 'Clock check menu item checked.'],
      ['Escape', `Piles tool bar | ${FAN_9}`],
    ));

  it('tells a review, with its timeline, its result and its end', () =>
    listen(
      ['r', 'Fans rotated. 2 rotations left.'],
      ['r', 'Fans rotated. 1 rotation left.'],
      [COMMANDS.review.key, /^A review finds [^|]+ To go on, Tab to “Review it”\.$/],
      ['Tab', 'region Messages | Step back push button.'],
      ['Tab', 'Timeline horizontal slider Move 2: 8 of 104 home, unknown.'],
      ['Left', 'Move 1: 8 of 104 home, unknown'],
      ['Home', 'Move 0: 8 of 104 home, unknown'],
      ['End', 'Move 2: 8 of 104 home, unknown'],
      ['Tab', 'Step forward push button.'],
      ['Tab', 'Review it push button.'],
      ['Return', /\| The win has not slipped away: the last position can still be won\.$/],
      ['Escape', 'Review closed.'],
    ));

  it('tells where a lost game slipped away', () =>
    listen(
      [COMMANDS.lostGame.key, /A new game is on the table\. [^|]+ This game is lost\. Clubs cannot [^|]+$/],
      [COMMANDS.review.key, /^The win slipped away at move 2 \(the rotation\)\. [^|]+ Tab to “Try again”\.$/],
      ['Escape', 'Review closed.'],
    ));

  it('leads through a lesson, and says where the arrow points', () =>
    listen(
      [COMMANDS.lesson.key, /^Lesson 1 of 8: First moves\. [^|]+ From fan 9 to the hearts up foundation\.$/],
      [
        'f',
        /^Seven of hearts from fan 9 to the up foundation\. [^|]+ From fan 9 to the spades down foundation\.$/,
      ],
      ['f', /^Ace of spades from fan 9 [^|]+ From fan 8 to fan 9\.$/],
      ['Left', /^Fan 8, queen of hearts on top[^|]+$/],
      ['space', 'Picked up the queen of hearts. Places: fan 7 and fan 9.'],
      ['Right', 'Fan 9, king of hearts on top, 1 card, takes your card push button.'],
      ['space', /^Queen of hearts from fan 8 [^|]+ From fan 8 to the hearts up foundation\.$/],
      ['Left', /^Fan 8, eight of hearts on top[^|]+$/],
      ['f', /^Eight of hearts from fan 8 [^|]+ press E\. From fan 7 to fan 9\.$/],
      ['Left', /^Fan 7, jack of hearts on top, 3 cards, run of 3[^|]+$/],
      ['e', 'Picked up the run jack of hearts, ten of hearts, nine of hearts. Places: fan 9.'],
      ['t', /^Fan 9, [^|]+ takes your card push button\.$/],
      ['space', /^The run [^|]+ press D\. [^|]+ From fan 9 to the hearts up foundation\.$/],
      ['d', /^A run of 5 [^|]+ You won! [^|]+ Tab to “Try it yourself”\.$/],
      ['Tab', 'region Messages | Try it yourself push button.'],
      ['Return', /Piles tool bar \| Fan 9, [^|]+ \| Your turn, [^|]+$/],
    ));

  it("gives a puzzle's task, a failure and the way on", () =>
    listen(
      [COMMANDS.puzzle.key, TASK],
      ['t', /^Fan 8, [^|]+ takes your card push button\. \| Picked up the jack of clubs\. Places: fan 8\.$/],
      ['space', /^Jack of clubs from fan 9 .*After that, no card is near enough[^|]+ Tab to “Try again”\.$/],
      ['u', 'Undone: jack of clubs from fan 9 onto the ten of clubs in fan 8.'],
    ));

  it('says that a puzzle is solved, uncut, before its button', () =>
    listen(
      ['t', /^Fan 9, [^|]+ \| Picked up the ten of clubs\. Places: fan 9\.$/],
      ['space', 'Ten of clubs from fan 8 onto the jack of clubs in fan 9. Uncovers the three of clubs.'],
      ['Left', /^Fan 8, three of clubs on top[^|]+$/],
      ['f', /^Three of clubs from fan 8 [^|]+ (\| )?Solved! [^|]+ \| Next puzzle push button\.$/],
      ['Return', /^Piles tool bar \| Fan \d+, [^|]+ \| Puzzle \d+ · Rated \d+\. [^|]+$/],
    ));

  it('introduces and plays the docked table', async () => {
    await listen([COMMANDS.deal.key, 'Deal 7 is on the table.'], [TOGGLE, /Editor Group 1/]);
    await editor.setSettings({ 'crescent.location': 'panel' });
    await showTable(/Piles tool bar \| Fan 8, [^|]+ \| Deal 7\. Arrows go between piles/);
    await listen(
      // Orca may still have to say that it has changed its mode.
      ['Right', new RegExp(`^(Focus mode.* \\| )?${FAN_9}$`)],
      ['r', 'Fans rotated. 2 rotations left.'],
      ['u', 'Undone: rotate the fans.'],
      ['h', /^(Looking for a way to win… \| )?[^|]+ from fan \d+ [^|]+$/],
      ['h', /^[^|]+ from fan \d+ [^|]+ Uncovers [^|]+$/],
    );
  });

  it('reaches the buttons of the statistics and of the guide', async () => {
    for (const [{ key }, part, button] of [
      [COMMANDS.statistics, '.today', /region Today \| Today’s deal A whole game push button\.$/],
      [COMMANDS.guide, '.guide', /Start the first lesson push button\.$/],
    ]) {
      await orca.press(key);
      await (await window.webview(part)).waitForFunction(() => document.hasFocus());
      await orca.hears(/document web/);
      await listen(['Tab', button]);
    }
  });
});

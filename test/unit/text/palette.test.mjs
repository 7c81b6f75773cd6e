import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { COMMANDS, GAME_COMMANDS } from '../../../src/protocol/commands.ts';
import { MENUS } from '../../../src/protocol/menus.ts';

const RESET = 'resetStatistics';
/** These clear something, or mark the deal as helped for good. */
const COSTLY = [RESET, 'restart', 'hint', 'nudge', 'canIWin', 'rewind', 'watchSolution'];
const CATEGORY = 'Crescent: ';

function titlesIn(file) {
  const words = JSON.parse(readFileSync(new URL(`../../../${file}`, import.meta.url), 'utf8'));
  const commands = Object.entries(words).filter(([key]) => key.startsWith('command.'));
  return Object.fromEntries(commands.map(([key, title]) => [key.slice('command.'.length), title]));
}

const plain = (text) =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[ :'?-]/g, ' ');

/**
 * The palette's rule: the label holds the text, or each typed character follows the one before it
 * or starts a later word. Separators all match each other, and each starts a word.
 */
function matches(typed, label) {
  const [text, target] = [plain(typed), plain(label)];
  const places = [...target].map((_, at) => at);
  const startsWord = (at) => at === 0 || target[at] === ' ' || target[at - 1] === ' ';
  let ends = [-1];
  for (const letter of text)
    ends = places.filter(
      (at) => target[at] === letter && ends.some((end) => at === end + 1 || (at > end && startsWord(at))),
    );
  return ends.length > 0 || target.includes(text);
}

const english = titlesIn('package.nls.json');

describe('the short palette', () => {
  const manifest = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
  const whenOf = (name) =>
    manifest.contributes.menus.commandPalette.find(({ command }) => command === `crescent.${name}`)?.when;

  it("lists a game's commands only while they can act", () => {
    assert.deepEqual(
      COMMANDS.filter((name) => whenOf(name) === `crescent.can.${name}`).sort(),
      [...GAME_COMMANDS].sort(),
    );
  });

  it('leaves out only what a menu of the table holds', () => {
    const inMenus = Object.values(MENUS)
      .flat(2)
      .map(([name]) => name);
    assert.deepEqual(
      COMMANDS.filter((name) => whenOf(name) === 'false' && !inMenus.includes(name)),
      [],
    );
  });
});

for (const file of ['package.nls.json', 'package.nls.it.json']) {
  describe(`the palette, with ${file}`, () => {
    const titles = titlesIn(file);
    const ids = Object.keys(titles);
    /** It matches the English title too, and sorts by label where no command has been used. */
    const offered = (typed, all = titles) =>
      ids
        .filter((id) => [all[id], english[id]].some((title) => matches(typed, CATEGORY + title)))
        .sort((a, b) => all[a].localeCompare(all[b]));
    const namesOf = (id) => [titles[id], english[id]].flatMap((title) => [title, CATEGORY + title]);

    it('would put a reset first that is named after the statistics', () => {
      const bad = { ...titles, [RESET]: `Reset ${titles.statistics}` };
      assert.deepEqual(offered(CATEGORY + titles.statistics, bad), [RESET, 'statistics']);
    });

    // A command that was used lately comes first, so sorting later is not enough.
    it('offers no costly command for the name of another', () => {
      for (const id of ids)
        for (const name of namesOf(id))
          assert.deepEqual(
            offered(name).filter((other) => other !== id && COSTLY.includes(other)),
            [],
            name,
          );
    });

    it('does not put the reset first while another name is being typed', () => {
      for (const name of ids.filter((id) => id !== RESET).flatMap(namesOf))
        for (let length = 1; length <= name.length; length++)
          assert.notEqual(offered(name.slice(0, length))[0], RESET, name.slice(0, length));
    });
  });
}

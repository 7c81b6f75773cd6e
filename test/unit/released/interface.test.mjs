// What programs and players rely on. A release may add to this file, and must change nothing in it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest } from '../../../scripts/lib/build.mjs';
import { root } from '../../../scripts/lib/project.mjs';
import { DIFFICULTIES } from '../../../src/engine/verdict.ts';
import { makeLink, parseLink } from '../../../src/notation/link.ts';
import { LESSONS } from '../../../src/lessons/ids.ts';

const words = (text) => text.trim().split(/\s+/);

const COMMANDS = words(`
  open newDeal chooseDifficulty playDeal dailyDeal previousGame restart rotate undo redo finish playMove
  toggleCoach previewRotation hint canIWin rewind watchSolution review statistics resetStatistics copyGame
  copyLink copyResult exportGame importClipboard importFile howToPlay lesson showKeys toggleClock openSettings`);

const KEYS = [
  'newDeal n',
  'rotate r',
  'undo u',
  'undo ctrl+z cmd+z',
  'redo ctrl+shift+z cmd+shift+z',
  'redo ctrl+y',
  'hint h',
  'toggleCoach c',
  'previewRotation p',
  'playMove m',
  'finish shift+f',
];

const SETTINGS = {
  deals: { type: 'string', default: 'winnable', values: ['winnable', 'random'] },
  difficulty: { type: 'string', values: ['any', 'easy', 'medium', 'hard'] },
  rotations: { type: 'integer', default: 3, minimum: 0, maximum: 9 },
  coach: { type: 'boolean', default: true },
  liveVerdict: { type: 'boolean', default: false },
  fourColourDeck: { type: 'boolean', default: false },
  showClock: { type: 'boolean', default: true },
  language: { type: 'string', default: 'auto', values: ['auto', 'en', 'it'] },
};

const DEAL_12345 = `rotations: 3
up: AC AD AH AS
down: KC KD KH KS
1: 8H 3D QD 7C TD 5H
2: 7S JD 4D 9C 2H 2H
3: 3D 2C 4C 8S 7C 8D
4: 3C 2C QH 9H 6D 9H
5: TD 8S 2D QC 4H 7D
6: 5D 3S 7D 4H TS 2S
7: 5C 2D AS 6H 6H 6S
8: 5H JD 3C 4D 8D 9S
9: QD 9D 6D AH JC 5S
10: QS JH 7H 8H QH KS
11: 9C TH KC 3S TS 4C
12: TC 4S JC 8C 7S AD
13: JS TC QC 3H JS 7H
14: 6C KH JH 5D 3H 8C
15: 5C 9D 5S AC TH 9S
16: 6C QS KD 4S 2S 6S
`;

const assertIncludes = (actual, released) =>
  assert.deepEqual(
    released.filter((each) => !actual.includes(each)),
    [],
  );

function cli(command, input) {
  const program = join(root, 'dist', 'cli.js');
  assert.ok(existsSync(program), 'dist/cli.js is missing. Run `npm run build`, or use `npm test`.');
  const args = [program, ...words(command)];
  return spawnSync(process.execPath, args, { input, encoding: 'utf8' });
}

describe('the released interface', () => {
  const { name, publisher, activationEvents, contributes } = readManifest();

  it('keeps the id that names links and the storage folder', () => {
    assert.equal(`${publisher}.${name}`, 'unpublished.crescent-solitaire');
  });

  it('keeps its commands', () => {
    assertIncludes(
      contributes.commands.map(({ command }) => command),
      COMMANDS.map((id) => `crescent.${id}`),
    );
  });

  // test/editor/commands.test.mjs gives the commands their arguments in a real editor.
  it('keeps the words that commands take as arguments', () => {
    assertIncludes(DIFFICULTIES, words('easy medium hard'));
    assertIncludes(LESSONS, words('basics twoPlaces kingAce closingFan rotation slide anchor'));
  });

  it('keeps its default keys', () => {
    const bound = contributes.keybindings.map(({ command, key, mac = '' }) =>
      `${command} ${key} ${mac}`.trim(),
    );
    assertIncludes(
      bound,
      KEYS.map((binding) => `crescent.${binding}`),
    );
  });

  it("keeps the names that players' own key bindings and restored tabs use", () => {
    for (const { when } of contributes.keybindings.filter(({ command }) => command !== 'crescent.toggle'))
      assert.match(when, /activeWebviewPanelId == 'crescent\.table' && crescent\.tableFocused/);
    const panels = words('table statistics guide').map((page) => `onWebviewPanel:crescent.${page}`);
    assertIncludes(activationEvents, [...panels, 'onUri']);
  });

  for (const [key, { values = [], ...fields }] of Object.entries(SETTINGS)) {
    it(`keeps the setting ${key}`, () => {
      const setting = contributes.configuration.properties[`crescent.${key}`];
      assert.deepEqual(setting, { ...setting, ...fields });
      assertIncludes(setting.enum, values);
    });
  }

  it('keeps its links', () => {
    assert.deepEqual(parseLink('/deal/12345', ''), { deal: 12345, rotations: 3 });
    assert.deepEqual(parseLink('/deal/12345', 'rotations=1'), { deal: 12345, rotations: 1 });
    assert.equal(makeLink({ deal: 12345, rotations: 1 }), '/deal/12345?rotations=1');
  });

  it('keeps its command line', () => {
    assert.equal(cli('deal 12345').stdout, DEAL_12345);
    assert.equal(cli('show -', 'deal: 12345').stdout, DEAL_12345.replace(/^deal.*\n/, ''));
    assert.equal(cli('moves -- -', DEAL_12345).stdout, '2-UH 3-5 5-3 6-US 7-9 9-7 9-16 16-9 R\n');
    for (const flags of ['--ms 0', '--ms=0'])
      assert.deepEqual(
        Object.keys(JSON.parse(cli(`solve - ${flags}`, DEAL_12345).stdout)),
        words('verdict line ms'),
      );
    for (const flag of ['--help', '-h', 'help']) assert.match(cli(flag).stdout, /Usage/);
    assert.equal(cli('deal 0').status, 2);
  });

  it('keeps the sample of storage format 1, byte for byte', () => {
    const dir = join(root, 'test', 'fixtures', 'storage-v1');
    const hash = createHash('sha256');
    for (const folder of readdirSync(dir).sort()) {
      for (const file of readdirSync(join(dir, folder)).sort())
        hash.update(`${folder}/${file}`).update(readFileSync(join(dir, folder, file)));
    }
    assert.equal(hash.digest('hex'), '85b038c634f53b93ad32450bc7db183e97639c786ac672db6dc524a93c679196');
  });
});

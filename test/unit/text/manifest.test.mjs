import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/lib/project.mjs';
import { COMMANDS } from '../../../src/protocol/commands.ts';

const read = (file) => readFileSync(join(root, file), 'utf8');
const { contributes } = JSON.parse(read('package.json'));
const [english, italian] = ['package.nls.json', 'package.nls.it.json'].map((file) => JSON.parse(read(file)));

describe('the manifest', () => {
  it('has every string in both languages, and none unused', () => {
    const wanted = [
      ...new Set([...read('package.json').matchAll(/"%(.+?)%"/g)].map(([, key]) => key)),
    ].sort();
    assert.deepEqual(Object.keys(english).sort(), wanted);
    assert.deepEqual(Object.keys(italian).sort(), wanted);
  });

  it('links to the same commands in both languages', () => {
    const links = (text) => text.match(/\(command:.+?\)/g);
    for (const key of Object.keys(english)) assert.deepEqual(links(italian[key]), links(english[key]), key);
  });

  it('declares exactly the commands that the host has', () => {
    assert.deepEqual(
      contributes.commands.map(({ command }) => command),
      COMMANDS.map((name) => `crescent.${name}`),
    );
  });

  it('binds keys only while the table has the focus, but for the one that shows it', () => {
    const [everywhere, ...others] = [...contributes.keybindings].reverse();
    assert.deepEqual([everywhere.command, everywhere.when], ['crescent.toggle', undefined]);
    // AltGr reaches the editor as Ctrl+Alt.
    assert.doesNotMatch(everywhere.key + everywhere.mac, /alt/);
    for (const { when } of others) {
      const [inTab, inView, ...rest] = when.split(' || ');
      assert.match(
        inTab,
        /crescent\.tableFocused && !inputFocus && !sideBarFocus && !panelFocus && !auxiliaryBarFocus/,
      );
      assert.match(
        inView,
        /^view\.crescent\.docked\.visible && crescent\.tableFocused && !inputFocus && !listFocus/,
      );
      assert.deepEqual(rest, []);
    }
  });

  it('has each command and setting in the manual', () => {
    const ids = [
      ...contributes.commands.map(({ command }) => command),
      ...Object.keys(contributes.configuration.properties),
    ];
    const manual = read('docs/commands.md');
    assert.deepEqual(
      ids.filter((id) => !manual.includes(`\`${id}\``)),
      [],
    );
  });
});

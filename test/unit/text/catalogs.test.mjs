import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { filesIn } from '../../../scripts/lib/files.mjs';
import { root } from '../../../scripts/lib/project.mjs';
import { card } from '../../support/positions.mjs';
import { coachWords } from '../../../src/text/coach.ts';
import { al, il, names, spoken, sul } from '../../../src/text/names.ts';
import { playWords } from '../../../src/text/play.ts';
import { tableWords } from '../../../src/text/table.ts';

const textFiles = filesIn(join(root, 'src', 'text'), '.ts');
const modules = await Promise.all(textFiles.map((file) => import(pathToFileURL(file))));
const catalogs = modules.flatMap(Object.entries).filter(([, value]) => value?.en);

/** `[path, value]` for each string and function in a catalog. */
const leavesOf = (value, path) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`))
    : [[path, value]];

/** Every name in the source that is not the key of an entry in the words themselves. */
function namesInUse() {
  const used = new Set();
  const sources = ['src', 'webview'].flatMap((dir) =>
    ['.ts', '.tsx'].flatMap((end) => filesIn(join(root, dir), end)),
  );
  for (const file of sources) {
    const visit = (node) => {
      const isKey =
        textFiles.includes(file) && ts.isPropertyAssignment(node.parent ?? node) && node.parent.name === node;
      if ((ts.isIdentifier(node) || ts.isStringLiteral(node)) && !isKey) used.add(node.text);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return used;
}

describe('the words', () => {
  const entries = (language) => catalogs.flatMap(([name, catalog]) => leavesOf(catalog[language], name));
  const [english, italian] = [entries('en'), new Map(entries('it'))];

  it('have the same entries in both languages, with the same arguments', () => {
    const shape = ([path, value]) => [path, typeof value === 'function' ? value.length : typeof value];
    assert.ok(english.length > 300);
    assert.deepEqual(new Map([...italian].map(shape)), new Map(english.map(shape)));
  });

  it('are translated, and name the same cards', () => {
    const cardsIn = (text) => [...new Set(text.match(/\w+[♣♦♥♠]/g))].sort();
    for (const [path, text] of english.filter(([, value]) => typeof value === 'string')) {
      assert.ok(italian.get(path).trim(), path);
      assert.notEqual(italian.get(path), text, path);
      assert.deepEqual(cardsIn(italian.get(path)), cardsIn(text), path);
    }
  });

  it('are all used', () => {
    const used = namesInUse();
    const isUnused = (path) => path.split('.').some((key) => !used.has(key) && !/^\d$/.test(key));
    assert.deepEqual(english.map(([path]) => path).filter(isUnused), []);
  });
});

describe('Italian', () => {
  it('gives each card its article', () => {
    const say = (phrase, name) => spoken(phrase(card(name)), names.it);
    assert.equal(say(il, '8C'), "l'otto di fiori");
    assert.equal(say(il, 'QH'), 'la donna di cuori');
    assert.equal(say(sul, 'AS'), "sull'asso di picche");
    assert.equal(say(al, 'KD'), 'al re di quadri');
  });

  it('has singulars and plurals', () => {
    assert.deepEqual([0, 1, 2].map(tableWords.it.moves), ['0 mosse', '1 mossa', '2 mosse']);
    assert.match(playWords.it.rotated(1), /Resta 1 rotazione/);
    assert.match(coachWords.it.buries([card('2C'), card('3D')]), /2 carte giocabili: 2♣ e 3♦/);
  });
});

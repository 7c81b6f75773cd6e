import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { filesIn } from '../../../scripts/lib/files.mjs';
import { root } from '../../../scripts/lib/project.mjs';
import { card } from '../../support/positions.mjs';
import { coachWords } from '../../../src/text/coach.ts';
import { numbersIn } from '../../../src/text/formats.ts';
import { al, il, sul } from '../../../src/text/it/grammar.ts';
import * as registry from '../../../src/text/language.ts';
import { names, spoken } from '../../../src/text/names.ts';
import { playWords } from '../../../src/text/play.ts';
import { tableWords } from '../../../src/text/table.ts';

const { LANGUAGES, languageFor } = registry;
const textDir = join(root, 'src', 'text');
const textFiles = filesIn(textDir, '.ts');
const catalogs = Object.entries(registry).filter(([name, value]) => name !== 'default' && value?.en);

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
  const english = entries('en');

  for (const language of LANGUAGES.filter((language) => language !== 'en')) {
    const translated = new Map(entries(language));

    it(`have the English entries in "${language}", with the same arguments`, () => {
      const shape = ([path, value]) => [path, typeof value === 'function' ? value.length : typeof value];
      assert.ok(english.length > 300);
      assert.deepEqual(new Map([...translated].map(shape)), new Map(english.map(shape)));
    });

    it(`are translated in "${language}", and name the same cards`, () => {
      const cardsIn = (text) => [...new Set(text.match(/\w+[♣♦♥♠]/g))].sort();
      for (const [path, text] of english.filter(([, value]) => typeof value === 'string')) {
        assert.ok(translated.get(path).trim(), path);
        assert.notEqual(translated.get(path), text, path);
        assert.deepEqual(cardsIn(translated.get(path)), cardsIn(text), path);
      }
    });
  }

  it('reach a bundle only for the areas that it uses', async () => {
    const stdin = { contents: "export { reviewWords } from './review';", resolveDir: textDir };
    const { metafile } = await build({ stdin, bundle: true, format: 'esm', write: false, metafile: true });
    const bundled = Object.keys(Object.values(metafile.outputs)[0].inputs);
    assert.deepEqual(bundled.flatMap((file) => file.match(/(?<=text\/en\/)\w+/) ?? []).sort(), [
      'format',
      'index',
      'review',
    ]);
  });

  it('are all used', () => {
    const used = namesInUse();
    const isUnused = (path) => path.split('.').some((key) => !used.has(key) && !/^\d$/.test(key));
    assert.deepEqual(english.map(([path]) => path).filter(isUnused), []);
  });
});

describe('the languages', () => {
  it('each have a folder and a place in the setting', () => {
    const folders = readdirSync(textDir, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    assert.deepEqual(folders.map(({ name }) => name).sort(), [...LANGUAGES].sort());
    const { contributes } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    assert.deepEqual(contributes.configuration.properties['crescent.language'].enum, ['auto', ...LANGUAGES]);
  });

  it("follow the editor's locale, or else are English", () => {
    for (const locale of ['it', 'it-CH', 'IT-it', 'it_IT']) assert.equal(languageFor(locale), 'it', locale);
    for (const locale of ['en', 'en-GB', 'de', 'de-IT', 'itl', 'zh-cn', ''])
      assert.equal(languageFor(locale), 'en', locale);
  });
});

describe('English', () => {
  it('has no comma before the "and" of a list', () => {
    assert.equal(coachWords.en.buries(3, ['2♣', '3♦', '4♥']), 'It buries 3 that can: 2♣, 3♦ and 4♥.');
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

  it('elides the article before a day that begins with a vowel', () => {
    assert.deepEqual(
      [1, 7, 8, 11, 18, 28].map((day) => tableWords.it.daily(20261000 + day).replace('Partita ', '')),
      ["dell'1 ott", 'del 7 ott', "dell'8 ott", "dell'11 ott", 'del 18 ott', 'del 28 ott'],
    );
  });

  it('puts no article that a vowel would change straight before a number', () => {
    const article = /\b(il|la|i|del|al|dal|nel|sul|col|(?:de|a|da|ne|su)(?:lla|i)) \$\{(?!names\.)/i;
    const italian = filesIn(join(textDir, 'it'), '.ts');
    assert.deepEqual(
      italian.filter((file) => article.test(readFileSync(file, 'utf8'))),
      [],
    );
  });

  it('writes numbers and chooses singulars as the language does', () => {
    for (const language of registry.LANGUAGES) {
      const { number, isOne } = numbersIn(language);
      for (const value of [0, 1, 1.5, 2, -3, 999, 1000, 12_345]) {
        assert.equal(number(value), value.toLocaleString(language));
        assert.equal(isOne(value), new Intl.PluralRules(language).select(value) === 'one');
      }
    }
  });

  it('has singulars and plurals', () => {
    assert.deepEqual([0, 1, 2].map(tableWords.it.moves), ['0 mosse', '1 mossa', '2 mosse']);
    assert.match(playWords.it.rotated(1), /Resta 1 rotazione/);
    assert.match(coachWords.it.bringsUp(2, ['2♣', '3♦']), /2 carte per le basi: 2♣ e 3♦/);
  });
});

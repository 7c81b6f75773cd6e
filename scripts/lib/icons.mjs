import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { subsetFont } from './font-subset.mjs';

const read = (file) => readFileSync(createRequire(import.meta.url).resolve(`@vscode/codicons/dist/${file}`));

/** The codicons' style sheet and font with these icons alone. A name that is no codicon is an error. */
export function codiconsFor(names) {
  const sheet = read('codicon.css').toString();
  const rules = sheet.matchAll(/\.codicon-([\w-]+):before \{ content: "\\(\w+)" \}/g);
  const known = new Map([...rules].map(([rule, name, hex]) => [name, { rule, code: parseInt(hex, 16) }]));
  const icons = names.map((name) => {
    if (!known.has(name)) throw new Error(`There is no codicon "${name}".`);
    return known.get(name);
  });
  const [common] = /@font-face \{.*?\.codicon\[class.*?\}/s.exec(sheet);
  const codes = icons.map(({ code }) => code);
  return {
    css: [common, ...icons.map(({ rule }) => rule)].join('\n'),
    font: subsetFont(read('codicon.ttf'), codes),
  };
}

/** An esbuild plugin that puts those two in place of the package's own. */
export const onlyIcons = (names) => ({
  name: 'only-icons',
  setup(build) {
    const { css, font } = codiconsFor(names);
    build.onLoad({ filter: /codicon\.css$/ }, () => ({ contents: css, loader: 'css' }));
    build.onLoad({ filter: /codicon\.ttf$/ }, () => ({ contents: font, loader: 'file' }));
  },
});

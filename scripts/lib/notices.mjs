import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licences of the packages among these bundled files, which must go wherever the bundles go. */
export function noticesFor(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
    const { name, version, author, license } = JSON.parse(read('package.json'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    if (files.length === 0) throw new Error(`${name} has no licence file.`);
    const by = author ? `, by ${author.name ?? author}` : '';
    return [`== ${name} ${version}${by} (${license}) ==`, ...files.map(read)].join('\n\n');
  });
  const opening =
    'Crescent Solitaire includes the parts that it uses of these packages, otherwise unchanged.';
  return `${[opening, ...notices.sort()].join('\n\n')}\n`;
}

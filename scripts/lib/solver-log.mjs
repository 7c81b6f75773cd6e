import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn } from './files.mjs';
import { root } from './project.mjs';

/** Keeps the results of a long run in `out/`, so that it can resume. Another solver or `setting` starts afresh. */
export function solverLog(name, setting) {
  const version = createHash('sha1').update(setting);
  for (const ending of ['.ts', '.json'])
    for (const file of filesIn(join(root, 'src', 'solver'), ending)) version.update(readFileSync(file));
  const path = join(root, 'out', `${name}-${version.digest('hex').slice(0, 8)}.txt`);
  mkdirSync(dirname(path), { recursive: true });
  const lines = existsSync(path) ? (readFileSync(path, 'utf8').match(/^.*(?=;$)/gm) ?? []) : [];
  const results = new Map(lines.map((line) => JSON.parse(line)));
  return {
    has: (key) => results.has(key),
    get(key, compute) {
      if (results.has(key)) return results.get(key);
      const result = compute();
      // A line that a kill has torn lacks its semicolon, and the break before the next keeps that one whole.
      appendFileSync(path, `\n${JSON.stringify([key, result])};`);
      return result;
    },
  };
}

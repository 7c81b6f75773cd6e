// How each puzzle was made: a line for each, in the list's order. The tests replay it, and the script resumes from it.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../project.mjs';

const RECORDS = join(root, 'test/fixtures/puzzles.tsv');
const LIST = join(root, 'src/puzzles/list.json');

/** `lead` counts gestures; `trap` and `win` are moves with spaces between them. */
export const readRecords = () =>
  (readFileSync(RECORDS, 'utf8').match(/.+/g) ?? []).map((line) => {
    const [game, word, lead, trap, win] = line.split('\t');
    return { game: Number(game), word, lead: Number(lead), trap, win };
  });

function replace(file, text) {
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}

export function writeRecords(records) {
  const lines = records.map(
    ({ game, word, lead, trap, win }) => `${[game, word, lead, trap, win].join('\t')}\n`,
  );
  replace(RECORDS, lines.join(''));
  replace(LIST, `${JSON.stringify({ words: records.map(({ word }) => word).join(' ') }, null, 2)}\n`);
}

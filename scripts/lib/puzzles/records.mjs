// The list of puzzles, and beside it how each was made. The tests replay that, and the script resumes from it.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../project.mjs';

const RECORDS = join(root, 'test/fixtures/puzzles.tsv');
const LIST = join(root, 'src/puzzles/list.json');

/** `line` is the puzzle in the list. `lead` counts gestures; `trap` and `win` are moves with spaces between them. */
export function readRecords() {
  const lines = JSON.parse(readFileSync(LIST, 'utf8'));
  return (readFileSync(RECORDS, 'utf8').match(/.+/g) ?? []).map((row) => {
    const [number, game, lead, trap, win] = row.split('\t');
    return { line: lines[number - 1], game: Number(game), lead: Number(lead), trap, win };
  });
}

function replace(file, text) {
  writeFileSync(`${file}.new`, text);
  renameSync(`${file}.new`, file);
}

export function writeRecords(records) {
  const lines = records.map(({ line }) => line);
  const rows = records.map(({ game, lead, trap, win }, index) =>
    [index + 1, game, lead, trap, win].join('\t'),
  );
  // The list goes first: a puzzle that a crash leaves without its record is made again.
  replace(LIST, `${JSON.stringify(lines, null, 2)}\n`);
  replace(RECORDS, `${rows.join('\n')}\n`);
}

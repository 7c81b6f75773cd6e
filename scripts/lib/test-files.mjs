import { basename, join, resolve } from 'node:path';
import { filesIn } from './files.mjs';

/** The folders of `test`, the long ones first. `old-editor` is last, since it leaves its editor chosen. */
const PARTS = ['browser', 'editor', 'slow', 'firefox', 'webkit', 'orca', 'page', 'unit', 'old-editor'];
/** The others are slow or need large programs, so they run only when they are asked for. */
const USUAL_PARTS = ['browser', 'editor', 'page', 'unit'];
const SUFFIX = '.test.mjs';
const USAGE = `Usage: npm test -- [${PARTS.join('|')}] [FILE or FOLDER…] [--grep PATTERN]`;

/** A file is named by its path, by that of a folder above it, or by its bare name. */
function isNamed({ part, file }, name, root) {
  const paths = [resolve(root, 'test', part, name), resolve(root, name)];
  const isWithin = (path) => file === path || file.startsWith(join(path, '/'));
  return paths.some(isWithin) || [name, name + SUFFIX].includes(basename(file));
}

/** The `{ part, file }` of each test file that these words of a command line ask for, in the order to start them. */
export function testFilesFor(words, root) {
  const asked = PARTS.filter((part) => words.includes(part));
  const names = words.filter((word) => !PARTS.includes(word));
  const all = (asked.length > 0 ? asked : USUAL_PARTS).flatMap((part) => {
    const files = filesIn(join(root, 'test', part), SUFFIX);
    if (files.length === 0) throw new Error(`There are no ${part} tests.`);
    return files.map((file) => ({ part, file }));
  });
  const unmatched = names.filter((name) => !all.some((test) => isNamed(test, name, root)));
  if (unmatched.length > 0) throw new Error(`No test file matches ${unmatched.join(', ')}.\n${USAGE}`);
  return all.filter((test) => names.length === 0 || names.some((name) => isNamed(test, name, root)));
}

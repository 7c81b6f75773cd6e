import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { filesIn } from './files.mjs';

const USUAL_PARTS = ['unit', 'page', 'editor', 'browser'];
/** The rest fetch large programs, so they run only when they are asked for. */
const PARTS = [...USUAL_PARTS, 'old-editor', 'firefox'];
const SUFFIX = '.test.mjs';
const USAGE = `Usage: npm test -- [${PARTS.join('|')}] [FILE or FOLDER…] [--grep PATTERN]`;

/** A file is named by its path, by that of a folder above it, or by its bare name. */
function isNamed(file, name, dir) {
  const paths = [resolve(dir, name), resolve(dir, '..', '..', name)];
  const isWithin = (path) => file === path || file.startsWith(join(path, '/'));
  return paths.some(isWithin) || [name, name + SUFFIX].includes(basename(file));
}

/** What a command line asks for: `{ grep, parts: [{ name, files }] }`. */
export function planTests(args, root) {
  const options = { grep: { type: 'string', short: 'g' } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const asked = PARTS.filter((part) => positionals.includes(part));
  const names = positionals.filter((word) => !PARTS.includes(word));
  const unmatched = new Set(names);
  const parts = (asked.length > 0 ? asked : USUAL_PARTS).map((name) => {
    const dir = join(root, 'test', name);
    const files = filesIn(dir, SUFFIX).filter((file) => {
      const matches = names.filter((wanted) => isNamed(file, wanted, dir));
      for (const match of matches) unmatched.delete(match);
      return names.length === 0 || matches.length > 0;
    });
    return { name, files };
  });
  if (unmatched.size > 0) throw new Error(`No test file matches ${[...unmatched].join(', ')}.\n${USAGE}`);
  return { grep: values.grep, parts: parts.filter(({ files }) => names.length === 0 || files.length > 0) };
}

/** The parts in groups that run side by side. Real editors wait much of the time, and the others use it. */
export function lanesOf(parts, cores) {
  if (cores < 2) return [parts];
  const needsEditor = ({ name }) => !['unit', 'page'].includes(name);
  return [parts.filter((part) => !needsEditor(part)), parts.filter(needsEditor)].filter(
    (lane) => lane.length > 0,
  );
}

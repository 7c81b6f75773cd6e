import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { filesIn } from './files.mjs';

const USUAL_PARTS = ['unit', 'page', 'editor', 'browser'];
/** The rest are slow or fetch large programs, so they run only when they are asked for. */
const PARTS = [...USUAL_PARTS, 'slow', 'old-editor', 'firefox'];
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

/** Parts with many files are cut into this many jobs, so that no lane is left with much to do at the end. */
const PIECES = { page: 3, unit: 4 };
const MANY_FILES = 12;
const LONGEST_FIRST = ['browser', 'page', 'editor', 'unit'];

/** The parts as jobs for `lanes` lanes, the long ones first. */
export function jobsOf(parts, lanes) {
  if (lanes < 2) return parts;
  return parts
    .toSorted((a, b) => LONGEST_FIRST.indexOf(a.name) - LONGEST_FIRST.indexOf(b.name))
    .flatMap(({ name, files }) => {
      const count = files.length < MANY_FILES ? 1 : (PIECES[name] ?? 1);
      return Array.from({ length: count }, (_, piece) => ({
        name,
        files: files.filter((_, index) => index % count === piece),
        ...(count > 1 && { piece: `${piece + 1} of ${count}` }),
      }));
    });
}

/** Each lane takes the next job as soon as it is free. The results come in the order in which the jobs end. */
export async function runInLanes(jobs, lanes, runJob) {
  const waiting = [...jobs];
  const results = [];
  const runLane = async () => {
    while (waiting.length > 0) results.push(await runJob(waiting.shift()));
  };
  await Promise.all(Array.from({ length: lanes }, runLane));
  return results;
}

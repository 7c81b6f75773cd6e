import { setFlagsFromString } from 'node:v8';
import { checkOptions, parseArguments } from './arguments';
import { COMMANDS } from './commands';
import { Failure, oneLine } from './failure';

// Left alone, Node lets a long search's garbage grow to several times what the search holds.
setFlagsFromString('--heap-growing-percent=30');

const BAD_INPUT = 2;
const CANNOT_WRITE = 1;

const USAGE = `Crescent solitaire

Usage: node dist/cli.js COMMAND

  deal N...              each deal's starting position
  show FILE              the position after the file's moves
  moves FILE...          every legal move, a line per file
  solve FILE... --ms N   a verdict in JSON, a line per file, each searched for at most N ms
  hints FILE...          the steps that following the hints would play, in JSON, a line per file
  find GRADE             a deal that is easy, medium or hard; --count N for more, --seed S to repeat them
  review FILE...         where each game was lost and why, in JSON
  puzzle N...            the starting position of each puzzle; with --json its kind, theme, rating and solution

A FILE of - is standard input. docs/notation.md describes the files.
Bad input gets exit status ${BAD_INPUT} and one line on standard error.`;

/** Resolves once the text is written, so that a closed pipe stops the work still to do. */
const print = (text: string): Promise<void> =>
  new Promise((resolve) => {
    process.stdout.write(`${text}\n`, (error) => error || resolve());
  });

function fail(message: string, status: number): void {
  process.exitCode = status;
  process.stderr.write(`${oneLine(message)}\n`);
}

async function run(argv: readonly string[]): Promise<void> {
  const { words, options, help } = parseArguments(argv);
  const [name, ...operands] = words;
  if (help || name === 'help') return print(USAGE);
  const names = [...COMMANDS.keys()].join(', ');
  if (name === undefined) throw new Failure(`name a command (${names}); see --help`);
  const command = COMMANDS.get(name);
  if (!command) throw new Failure(`"${name}" is not a command (${names}); see --help`);
  checkOptions(name, options);
  for await (const text of command(operands, options)) await print(text);
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault.
  if (code !== 'EPIPE') fail(`cannot write the output: ${message}`, CANNOT_WRITE);
});

run(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Failure)) throw error;
  fail(error.message, BAD_INPUT);
});

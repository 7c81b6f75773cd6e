import { Failure } from './failure';

/** Each option, and the one command that takes it. All but `json` take a value. */
const OPTIONS = { ms: 'solve', count: 'find', seed: 'find', json: 'puzzle' } as const;
type Option = keyof typeof OPTIONS;
export type Options = Readonly<Partial<Record<Option, string>>>;

export interface Arguments {
  /** The command, then its operands. */
  readonly words: readonly string[];
  readonly options: Options;
  readonly help: boolean;
}

/** A lone `-` is standard input, and `-5` is better refused as a deal number than as an option. */
const isOption = (argument: string): boolean => /^-\D/.test(argument);

export function parseArguments(argv: readonly string[]): Arguments {
  const words: string[] = [];
  const options: Partial<Record<Option, string>> = {};
  let help = false;
  for (let i = 0; i < argv.length; i++) {
    const argument = argv[i]!;
    const [, name = '', value] = /^--(\w+)(?:=(.*))?$/s.exec(argument) ?? [];
    if (argument === '--') return { words: words.concat(argv.slice(i + 1)), options, help };
    if (argument === '--help' || argument === '-h') help = true;
    else if (argument === '--json') options.json = '';
    else if (Object.hasOwn(OPTIONS, name)) options[name as Option] = value ?? argv[++i] ?? '';
    else if (isOption(argument)) throw new Failure(`there is no option "${argument}"; see --help`);
    else words.push(argument);
  }
  return { words, options, help };
}

export function checkOptions(command: string, options: Options): void {
  for (const [name, owner] of Object.entries(OPTIONS)) {
    if (name in options && command !== owner) throw new Failure(`only ${owner} takes --${name}`);
  }
}

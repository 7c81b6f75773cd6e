import { Failure } from './failure';

export interface Arguments {
  /** The command, then its operands. */
  readonly words: readonly string[];
  readonly ms?: string;
  readonly help: boolean;
}

/** A lone `-` is standard input, and `-5` is better refused as a deal number than as an option. */
const isOption = (argument: string): boolean => /^-\D/.test(argument);

export function parseArguments(argv: readonly string[]): Arguments {
  const words: string[] = [];
  let ms: string | undefined;
  let help = false;
  for (let i = 0; i < argv.length; i++) {
    const argument = argv[i]!;
    if (argument === '--') return { words: words.concat(argv.slice(i + 1)), ms, help };
    if (argument === '--help' || argument === '-h') help = true;
    else if (argument === '--ms') ms = argv[++i] ?? '';
    else if (argument.startsWith('--ms=')) ms = argument.slice('--ms='.length);
    else if (isOption(argument)) throw new Failure(`there is no option "${argument}"; see --help`);
    else words.push(argument);
  }
  return { words, ms, help };
}

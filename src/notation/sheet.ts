import { entriesIn, entryWithoutColon, type Entry } from './labels';
import { linesOf, type Line } from './lines';
import { refuse, type Label } from './problem';
import { continuesMoves, holdsNotation, mayGiveRotations, problemWith } from './prose';

/** A text sorted by label, with its values still unread. */
export interface Sheet {
  /** In the order of the text. */
  readonly entries: ReadonlyMap<Label, Entry>;
  readonly moves: readonly Line[];
}

interface Scan {
  readonly entries: Entry[];
  /** The lines that carry on `moves:`. */
  readonly wrapped: Line[];
  readonly prose: Line[];
}

/** Room for two whole games: more entries add nothing to the refusal that is coming. */
const MAX_ENTRIES = 42;

function scan(text: string): Scan {
  const { entries, wrapped, prose }: Scan = { entries: [], wrapped: [], prose: [] };
  let current: Label | undefined;
  for (const line of linesOf(text)) {
    const found = entriesIn(line).slice(0, MAX_ENTRIES);
    if (found.length === 0 && line.text !== '') {
      const wraps = current === 'moves' && continuesMoves(line.text);
      const entry = wraps ? undefined : entryWithoutColon(line);
      if (wraps) wrapped.push(line);
      else if (entry) found.push(entry);
      else if (holdsNotation(line.text, current !== undefined)) refuse(problemWith(line));
      else prose.push(line);
    }
    entries.push(...found);
    if (entries.length > MAX_ENTRIES) break;
    const closes = line.fenced && (line.text === '' || found.length === 0);
    current = closes ? undefined : (found.at(-1)?.label ?? current);
  }
  return { entries, wrapped, prose };
}

/** The same deal named again is no conflict: "Deal 5" is a likely title. */
function withOneDeal(entries: readonly Entry[]): readonly Entry[] {
  const first = entries.find(({ label }) => label === 'deal');
  const digits = (entry: Entry): string => entry.text.replace(/\D/g, '');
  return entries.filter(
    (entry) => entry.label !== 'deal' || entry === first || digits(entry) !== digits(first!),
  );
}

function byLabel(entries: readonly Entry[]): Map<Label, Entry> {
  const firstOf = (label: Label): Entry => entries.find((entry) => entry.label === label)!;
  const repeats = entries.filter((entry) => entry !== firstOf(entry.label));
  if (repeats.length === 0) return new Map(entries.map((entry) => [entry.label, entry]));
  const { label, line } = repeats[0]!;
  const repeated = new Set(repeats.map((entry) => entry.label));
  if (repeated.has('deal') || (repeated.has('up') && repeated.has('down')))
    refuse({ reason: 'twoGames', line });
  refuse({ reason: 'givenTwice', line, label, firstLine: firstOf(label).line });
}

export function sheetOf(text: string): Sheet {
  if (text.trim() === '') refuse({ reason: 'empty' });
  const { entries: found, wrapped, prose } = scan(text);
  const entries = byLabel(withOneDeal(found));
  if (entries.size > 0 && !entries.has('rotations')) {
    const suspect = prose.find((line) => mayGiveRotations(line.text));
    if (suspect) refuse(problemWith(suspect));
  }
  const moves = entries.get('moves');
  return { entries, moves: moves ? [moves, ...wrapped] : [] };
}

import type { Entry } from './labels';
import type { Line } from './lines';
import { mentionsIn, type Mention } from './mentions';
import { missingLabel } from './prefix';
import { refuse, type Label } from './problem';
import { rotationsInWords } from './rotations';
import { fansFrom } from './rows';
import { sortLines } from './sort';

/** A text sorted by label, with its values still unread. */
export interface Sheet {
  /** In the order of the text. */
  readonly entries: ReadonlyMap<Label, Entry>;
  readonly moves: readonly Line[];
  readonly mentions: readonly Mention[];
  /** The fans came as sixteen rows of six cards, which is a fresh deal. */
  readonly isFresh: boolean;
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
  const { entries: found, moves, rows, remarks } = sortLines(text);
  if (rows.length > 0 && found.some(({ label }) => /^\d/.test(label))) refuse(missingLabel(rows[0]!));
  if (rows.length > 0) found.push(...fansFrom(rows, remarks));
  const entries = byLabel(withOneDeal(found));
  const mentions = mentionsIn(remarks);
  const firstLine = found[0]?.line ?? mentions[0]?.line;
  const rotations = firstLine && !entries.has('rotations') && rotationsInWords(remarks, mentions, firstLine);
  if (rotations) entries.set('rotations', rotations);
  return { entries, moves, mentions, isFresh: rows.length > 0 };
}

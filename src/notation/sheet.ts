import type { Entry } from './labels';
import type { Line } from './lines';
import type { Mention } from './mentions';
import { refuse, type Label } from './problem';
import { problemWith } from './prose';
import { mayGiveRotations, rotationsIn } from './rotations';
import { fansFrom } from './rows';
import { Scan } from './scan';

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

/** The rotations that the words round a game give, which must not be passed over. */
function rotationsInWords(prose: readonly Line[], mentions: readonly Mention[]): Entry | undefined {
  const [first, second] = prose.filter(({ text }) => mayGiveRotations(text));
  if (!first) return undefined;
  const count = rotationsIn(first.text);
  // Beside a link or a result, which give their own, the words may tell how it was played.
  if (count === undefined || mentions.some(({ rotations = count }) => rotations !== count))
    refuse(
      /^\p{L}+ ?[:=] ?\d$/u.test(first.text) ? problemWith(first) : { reason: 'unclearRotations', ...first },
    );
  if (second) refuse({ reason: 'unclearRotations', ...second });
  return { label: 'rotations', line: first.line, text: String(count) };
}

export function sheetOf(text: string): Sheet {
  if (text.trim() === '') refuse({ reason: 'empty' });
  const { entries: found, wrapped, rows, foundations, mentions, prose, numberLine } = new Scan(text);
  const fans = found.filter(({ label }) => /^\d/.test(label));
  if (rows.length > 0 && fans.length > 0) refuse(problemWith(rows[0]!));
  if (rows.length > 0) found.push(...fansFrom(rows, foundations));
  if (found.length === 1 && found[0]!.line === numberLine && mentions.length === 0)
    found[0] = { line: numberLine, label: 'deal', text: found[0]!.label };
  const entries = byLabel(withOneDeal(found));
  if (entries.size + mentions.length > 0 && !entries.has('rotations')) {
    const rotations = rotationsInWords(prose, mentions);
    if (rotations) entries.set('rotations', rotations);
  }
  const moves = entries.get('moves');
  return { entries, moves: moves ? [moves, ...wrapped] : [], mentions, isFresh: rows.length > 0 };
}

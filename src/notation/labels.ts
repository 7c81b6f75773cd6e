import { parseDealNumber } from '../engine/deal';
import { FANS } from '../engine/piles';
import { isMostlyCards } from './cards';
import type { Line } from './lines';
import { moveWords, resemblesMove } from './moves';
import { refuse, type Label } from './problem';

/** A labelled line; `text` is what follows the label. */
export interface Entry extends Line {
  readonly label: Label;
}

/** Two whole games fit in this many entries, so more would add nothing to the refusal. */
export const MAX_ENTRIES = 42;

const SPELLINGS = {
  deal: ['deal', 'deal number', 'smazzata'],
  rotations: ['rotations', 'rotation', 'rotations left', 'rotazioni', 'rimescolamenti'],
  up: ['up', 'crescenti'],
  down: ['down', 'decrescenti'],
  moves: ['moves', 'move', 'mosse'],
};
const LABELS = new Map(
  Object.entries(SPELLINGS).flatMap(([label, spellings]) => spellings.map((each) => [each, label as Label])),
);

export const LABEL_WORD = [...LABELS.keys()].sort((a, b) => b.length - a.length).join('|');
/** `12:30` is a time of day, from a chat. */
const NUMBER = String.raw`(?:fan ?|ventaglio ?)?\d{1,3}(?!\d|:\d\d(?:[ :,]|$))`;
const WITH_COLON = new RegExp(`(?:^|[ ,;])(${LABEL_WORD}|${NUMBER}) ?[:=]`, 'gi');
const FIRST_WITH_COLON = new RegExp(`^(${LABEL_WORD}|${NUMBER}) ?[:=]`, 'i');
const WITHOUT_COLON = new RegExp(`^(${LABEL_WORD}|${NUMBER})[.)]?(?:[ ,;]+(.*))?$`, 'i');

function labelOf(spelling: string): Label | undefined {
  const number = /\d+/.exec(spelling);
  return number ? FANS[Number(number[0]) - 1] : LABELS.get(spelling.toLowerCase());
}

/** A number, without a full stop or the separators that a spreadsheet leaves round it. */
export const valueOf = (text: string): string =>
  (/[^ ,;](?:.*[^ ,;])?/.exec(text)?.[0] ?? '').replace(/(?<=\d)\.$/, '');

function fits(label: Label, text: string): boolean {
  if (label === 'deal') return parseDealNumber(valueOf(text)) !== undefined;
  if (label === 'rotations') return /^\d+$/.test(valueOf(text));
  return label === 'moves' ? moveWords(text).every(resemblesMove) : isMostlyCards(text);
}

export const startsWithLabel = (text: string): boolean => FIRST_WITH_COLON.test(text);

/** The label must have a value, even a mistyped one: "up: aces first" is talk. */
export function startsWithEntry(text: string): boolean {
  const [, spelling = '', value = ''] = startsWithLabel(text) ? text.split(WITH_COLON, 3) : [];
  const label = labelOf(spelling);
  const isTalk = label === 'moves' ? /^ ?(?:\p{L}{3}|\d{3})/u.test(value) : /\p{L}{3}/u.test(value);
  return !!label && (fits(label, value.trim()) || !isTalk);
}

/** Gives what a line that starts with `label:` says. It holds several entries if its line breaks were lost. */
export function entriesWithColon({ line, text }: Line): Entry[] {
  const parts = text.split(WITH_COLON, 2 * MAX_ENTRIES + 1);
  return Array.from({ length: (parts.length - 1) / 2 }, (_, i) => {
    const spelling = parts[2 * i + 1]!;
    const label = labelOf(spelling) ?? refuse({ reason: 'noSuchFan', line, text: spelling });
    return { label, line, text: parts[2 * i + 2]!.trim() };
  });
}

/** Without its colon, a word is a label only if the rest fits it: "Up for a game?" is a title. */
export function entriesWithoutColon({ line, text }: Line, mayBeEmptyFan: boolean): Entry[] {
  const [, spelling, rest = ''] = WITHOUT_COLON.exec(text) ?? [];
  const label = spelling && labelOf(spelling);
  return label && (fits(label, rest) || (mayBeEmptyFan && /\d/.test(label) && !valueOf(rest)))
    ? [{ label, line, text: rest }]
    : [];
}

import { parseDealNumber } from '../engine/deal';
import { FANS } from '../engine/piles';
import { isMostlyCards } from './cards';
import { isLead } from './chat';
import { wordsOf, type Line } from './lines';
import { moveOf, moveWords } from './moves';
import { refuse, type Label } from './problem';

/** A labelled line; `text` is what follows the label. */
export interface Entry extends Line {
  readonly label: Label;
}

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

const WORD = [...LABELS.keys()].sort((a, b) => b.length - a.length).join('|');
/** `12:30` is a time of day, from a chat. */
const NUMBER = String.raw`(?:fan ?|ventaglio ?)?\d{1,3}(?!\d|:\d\d(?:[ :,]|$))`;
const WITH_COLON = new RegExp(`(?:^|[ ,;])(${WORD}|${NUMBER}) ?[:=]`, 'gi');
const WITHOUT_COLON = new RegExp(`^(${WORD}|${NUMBER})[.)]?(?:[ ,;]+(.*))?$`, 'i');

function labelOf(spelling: string): Label | undefined {
  const number = /\d+/.exec(spelling);
  return number ? FANS[Number(number[0]) - 1] : LABELS.get(spelling.toLowerCase());
}

/** What a line that starts with `label:` says. It holds several entries if its line breaks were lost. */
export function entriesIn({ line, text }: Line): Entry[] {
  if (text.search(WITH_COLON) !== 0) return [];
  const parts = text.split(WITH_COLON);
  return Array.from({ length: (parts.length - 1) / 2 }, (_, i) => {
    const spelling = parts[2 * i + 1]!;
    const label = labelOf(spelling) ?? refuse({ reason: 'noSuchFan', line, text: spelling });
    return { label, line, text: parts[2 * i + 2]!.trim() };
  });
}

/** A number, without a full stop or the separators that a spreadsheet leaves round it. */
export const valueOf = (text: string): string =>
  (/[^ ,;](?:.*[^ ,;])?/.exec(text)?.[0] ?? '').replace(/(?<=\d)\.$/, '');

function fits(label: Label, text: string): boolean {
  if (label === 'deal') return parseDealNumber(valueOf(text)) !== undefined;
  if (label === 'rotations') return /^\d+$/.test(valueOf(text));
  if (label === 'moves') return moveWords(text).every(moveOf);
  return isMostlyCards(text) || (label !== 'up' && label !== 'down' && wordsOf(text).length === 0);
}

const MAX_LEAD = 80;

/** The entries behind a sender's name, in a form that `messageIn` does not know: `Anna (10:32): deal: 5`. */
export function entriesAfterLead({ line, text }: Line, isStamped: boolean): Entry[] {
  if (!/[:=]/.test(text)) return [];
  for (const { index, 1: spelling } of text.slice(0, MAX_LEAD).matchAll(WITH_COLON)) {
    const label = labelOf(spelling!);
    if (!label || !(isLead(text.slice(0, index)) || (isStamped && !/\d/.test(spelling!)))) continue;
    const rest = text.slice(index + 1);
    if (!fits(label, rest.split(WITH_COLON, 3)[2]?.trim() ?? '')) continue;
    return entriesIn({ line, text: rest });
  }
  return [];
}

/** Without its colon, a word is a label only if the rest fits it: "Up for a game?" is a title. */
export function entryWithoutColon({ line, text }: Line): Entry | undefined {
  const [, spelling = '', rest = ''] = WITHOUT_COLON.exec(text) ?? [];
  const label = labelOf(spelling);
  return label && fits(label, rest) ? { label, line, text: rest } : undefined;
}

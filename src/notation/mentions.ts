import { parseDealNumber } from '../engine/deal';
import { STANDARD_ROTATIONS } from '../engine/position';
import type { Line } from './lines';
import { parseLink, parsePuzzleLink } from './link';
import { refuse, type Problem } from './problem';

/** A deal or a puzzle named outside the notation. It counts only where the notation names none. */
export interface Mention {
  readonly line: number;
  readonly deal?: number;
  readonly puzzle?: number;
  /** A link and a result line give them; a number alone does not. */
  readonly rotations?: number;
  /** Why it cannot be played. */
  readonly problem?: Problem;
}

const LINK = /(?:crescent-solitaire|…|\.{3}|(?<![\w/.-]))(\/(?:deal|puzzle)\/[^ <>()]*)/gi;
const PUZZLE = /\b(?:puzzle|problema)(?: n[.°o]{1,2})?:? ?#?(\d+)/gi;
/** The rotations in brackets are those allowed; those after the moves were used. */
const RESULT =
  /\bCrescent,? (?:(?:deal|partita) (\d+)|(?:daily|del giorno) (\d{4}-\d\d-\d\d))(?: \((\d) rot\w+ (?:allowed|consentit[ae])\))?(?::(?:.{0,60}? (?:moves?|moss[ae]) \S{1,3} (\d) rot\w+)?|$)/gi;
const NUMBER = String.raw`(?: number| numero| n[.°o]{1,2})? ?[:=]? ?#? ?(\d+(?:[,.' ]\d{3}){0,3})(?=[.!?]?$|[,;.!?] (?!\d)| (?:with|con) )`;
const NAMED = new RegExp(
  String.raw`(?:\b(?:deal|partita|smazzata)|^(?:crescent )?game|^crescent)${NUMBER}`,
  'gi',
);

function linkMention(line: number, link: string): Mention {
  const text = link.replace(/%3D/gi, '=').replace(/%3F/gi, '?');
  const [path = '', query = ''] = text.replace(/[!?;:'»_]{1,3}$/, '').split(/[?#]/);
  const puzzle = parsePuzzleLink(path);
  if (puzzle) return { line, puzzle: Number(puzzle) };
  return { line, ...(parseLink(path, query) ?? { problem: { reason: 'badLink', line, text } }) };
}

export function dealMention({ line, text }: Line): Mention {
  const deal = parseDealNumber(text);
  return deal ? { line, deal } : { line, problem: { reason: 'badDeal', line, text } };
}

function resultMention(line: number, [number, date, allowed, used]: (string | undefined)[]): Mention {
  const rotations = Number(allowed ?? STANDARD_ROTATIONS);
  const mention = dealMention({ line, text: number ?? date!.replaceAll('-', '') });
  if (Number(used) > rotations) return { ...mention, problem: { reason: 'missingLine', label: 'rotations' } };
  return { ...mention, rotations };
}

/** Adds what the line mentions to `found`, and gives the rest of the line. */
export function takeMentions({ line, text }: Line, found: Mention[]): string {
  if (!/[\d/]/.test(text)) return text;
  const take = (mention: Mention): string => (found.push(mention), '');
  return text
    .replace(LINK, (_, link: string) => take(linkMention(line, link)))
    .replace(RESULT, (_, ...groups: string[]) => take(resultMention(line, groups)))
    .replace(PUZZLE, (_, number: string) => take({ line, puzzle: Number(number) }))
    .replace(NAMED, (_, number: string) => take(dealMention({ line, text: number })))
    .replace(/^[ ,;.]+/, (margin) => (text.startsWith(margin) ? margin : ''));
}

/** The one game that all of them name. */
export function agreed(mentions: readonly Mention[]): Mention | undefined {
  let chosen: Mention | undefined;
  for (const mention of mentions) {
    if (mention.problem) refuse(mention.problem);
    chosen ??= mention;
    const { deal, puzzle, rotations = chosen.rotations, line } = mention;
    if (deal !== chosen.deal || puzzle !== chosen.puzzle || rotations !== (chosen.rotations ?? rotations))
      refuse({ reason: 'twoGames', line });
    chosen = { ...chosen, rotations };
  }
  return chosen;
}

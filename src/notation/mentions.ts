import { parseDealNumber } from '../engine/deal';
import { STANDARD_ROTATIONS } from '../engine/position';
import { valueOf } from './labels';
import { isComment, type Line } from './lines';
import { parseLink, parsePuzzleLink } from './link';
import type { Message } from './prefix';
import { refuse, type Problem } from './problem';

/** A deal or a puzzle named outside the notation. It counts only where the notation names none. */
export interface Mention {
  readonly line: number;
  readonly deal?: number;
  readonly puzzle?: number;
  /** A link and a result line give them; a number alone does not. */
  readonly rotations?: number;
  /** "Game 2" and "puzzle 12 was easier" may be talk, so they give way to any other mention. */
  readonly isVague?: boolean;
  /** Why it cannot be played. */
  readonly problem?: Problem;
}

const LINK = /(?:crescent-solitaire|…|\.{3}|(?<![\w/.-]))(\/(?:deal|puzzle)\/[^ <>()]*)/gi;
const PUZZLE = /\b(?:puzzle|problema)(?: n[.°o]{1,2})?:? ?#?(\d+)(?=( [a-z])?)/gi;
/** The rotations in brackets are those allowed; those after the moves were used. */
const RESULT =
  /\bCrescent,? (?:(?:deal|partita) (\d+)|(?:daily|del giorno) (\d{4}-\d\d-\d\d))(?: \((\d) rot\w+ (?:allowed|consentit[ae])\))?(?::(?:.{0,60}? (?:moves?|moss[ae]) \S{1,3} (\d) rot\w+)?|$)/gi;
const NUMBER = String.raw`(?: number| numero| n[.°o]{1,2})? ?[:=]? ?#? ?(\d+(?:[,.' ]\d{3}){0,3})(?=[.!?]?$|[,;.!?] (?!\d)| (?:with|con) )`;
const NAMED = new RegExp(
  String.raw`(?:\b(?:deal|partita|smazzata)|(?<=^|[:>\d] )(?:crescent(?: game)?|(game)))${NUMBER}`,
  'gi',
);
const NUMBER_ALONE = /^#? ?\d+(?:[,.' ]\d{3}){0,3}\.?$/;

function linkMention(line: number, link: string): Mention {
  const text = link.replace(/%3D/gi, '=').replace(/%3F/gi, '?');
  const [path = '', query = ''] = text.replace(/[!?;:'»_]{1,3}$/, '').split(/[?#]/);
  const puzzle = parsePuzzleLink(path);
  if (puzzle) return { line, puzzle: Number(puzzle) };
  return { line, ...(parseLink(path, query) ?? { problem: { reason: 'badLink', line, text } }) };
}

function dealMention({ line, text }: Line): Mention {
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
export function takeMentions({ line, text }: Line, found: Mention[] = []): string {
  if (!/deal|puzzle|problema|partita|smazzata|crescent|game/i.test(text)) return text;
  const take = (mention: Mention): string => (found.push(mention), '');
  return text
    .replace(LINK, (_, link: string) => take(linkMention(line, link)))
    .replace(RESULT, (_, ...groups: string[]) => take(resultMention(line, groups)))
    .replace(PUZZLE, (_, number: string, word?: string) =>
      take({ line, puzzle: Number(number), isVague: Boolean(word) }),
    )
    .replace(NAMED, (_, game: string | undefined, number: string) =>
      take({ ...dealMention({ line, text: number }), isVague: Boolean(game) }),
    );
}

/** A number alone names a deal only before any words, and never under "Puzzle" or a reaction such as `:+1:`. */
export function mentionsIn(remarks: readonly Message[]): Mention[] {
  const found: Mention[] = [];
  let isOpening = true;
  for (const [index, { line, prefix, text, whole, mayBeLabel }] of remarks.entries()) {
    const isPlain = takeMentions({ line, text: whole }, found) === whole && !mayBeLabel;
    const counts = text.startsWith('#') || (isOpening && (!prefix || found.length === 0));
    const isNumber = isPlain && counts && NUMBER_ALONE.test(text);
    if (isNumber && !/puzzle|problema|^:\S+:$/i.test(remarks[index - 1]?.whole ?? ''))
      found.push(dealMention({ line, text: valueOf(text) }));
    isOpening &&= mayBeLabel || isComment(text) || /\d$/.test(prefix) || !/^\D+$/.test(text);
  }
  return found;
}

/** The one game that all of them name. */
export function agreed(mentions: readonly Mention[]): Mention | undefined {
  let chosen: Mention | undefined;
  const clear = mentions.filter(({ isVague }) => !isVague);
  for (const mention of clear.length > 0 ? clear : mentions) {
    if (mention.problem) refuse(mention.problem);
    chosen ??= mention;
    const { deal, puzzle, rotations = chosen.rotations, line } = mention;
    if (deal !== chosen.deal || puzzle !== chosen.puzzle || rotations !== (chosen.rotations ?? rotations))
      refuse({ reason: 'twoGames', line });
    chosen = { ...chosen, rotations };
  }
  return chosen;
}

import { isMostlyCards } from './cards';
import { isHeader, isSignOff } from './chat';
import type { Line } from './lines';
import { moveWords, resemblesMove } from './moves';
import type { Problem } from './problem';

// Lines without a label: which are titles and chat to skip, and which would take a part of the game with them.

const ELLIPSIS = /^\(?(?:\.{3}|…)\)?$/;
const HEADING_OR_COMMENT = /^(?:#|\/\/)/;
const MOVE_IN_WORDS = /^(?:rotate|ruota|undo|annulla)\b/i;
/** It starts with a fan's number, not with a date or a time. */
const STARTS_WITH_FAN = /^\d\d?(?!\d|:\d\d|[-/.]\d\d?[-/.]\d)/;
/** A number that is no pile: "2 replies", "25 dicembre", "5 min", "10.32", "25/12". */
const COUNT_OR_DATE =
  /^\d\d?(?:st|nd|rd|th|°|[a-z])?[,.]? \p{L}{3}|^\d\d? ?[hm]\b|^\d\d?\.\d\d$|^(?:1[7-9]|[23]\d)[/.]\d|^\d\d?\/(?:1[7-9]|[23]\d)/u;
const PILE_WORD =
  /\b(?:onto|to \d|on \d|then|poi|fans?|(?:\d|to|goes) (?:up|down|home)|foundations?|bas[ei]|su \d|sul\w*|ventagli\w*|times|volte)\b/i;
/** An address or a telephone number, whose `12-14` or `DC` is no move. */
const ADDRESS =
  /^(?:via|viale|piazza|corso|largo|vicolo) \p{L}{3}|^(?:tel|phone|mobile|cell|fax)\b|\p{L} (?:street|st|road|rd|avenue|ave|lane|square)\b|\b(?:DC|US),? \d{5}|\d{5},? US\b/iu;
/** "R. Rossi", "Anna R." or "Thanks, R". */
const NAME_WITH_INITIAL =
  /^(?:-+ ?)?(?:R\.? ?\p{Lu}\p{Ll}{2,}[\p{L} ']*|\p{Lu}\p{Ll}{2,},? R\.?|R\. ?\p{Lu}\.)$/u;
const LINKING_WORD =
  /\b(?:then|and|next|now|also|finally|last|play|again|twice|poi|ora|dopo|quindi|infine|ancora|mo\w{2,3} R)\b/i;

export const afterLabel = (text: string): string =>
  text.slice(Math.max(text.lastIndexOf(':'), text.lastIndexOf('=')) + 1);

const isCutLabel = (text: string): boolean => ['moves', 'rotations'].some((label) => label.startsWith(text));

function isMostlyMoves(text: string): boolean {
  const words = moveWords(text);
  return words.length > 0 && 2 * words.filter(resemblesMove).length >= words.length;
}

const mentionsMove = (text: string): boolean =>
  !HEADING_OR_COMMENT.test(text) && (MOVE_IN_WORDS.test(text) || moveWords(text).some(resemblesMove));

/** A move that nothing else looks like. */
const namesFoundation = (text: string): boolean => /\b[UD][CDHS]-|-[UD][CDHS]\b/i.test(text);

/** A header, a date, a count of replies or an address, which only looks like a part of the game. */
export function isDressing(text: string): boolean {
  if (!/[\d:]/.test(text)) return false;
  if (namesFoundation(text) || isMostlyCards(afterLabel(text))) return false;
  if (ADDRESS.test(text)) return true;
  // One R may be an initial; any more, or a move between fans, stand before a time by chance.
  if (isHeader(text))
    return !/^R R\b/i.test(text) && !moveWords(text).some((word) => /^\d\d?-\d\d?$/.test(word));
  return COUNT_OR_DATE.test(text) && !PILE_WORD.test(text) && !mentionsMove(text);
}

/** A name in which an initial reads as a rotation or a card. */
export const isSignature = (text: string): boolean =>
  /^[AJQKT][CDHS]\.?$/.test(text) ||
  (!LINKING_WORD.test(text) &&
    (NAME_WITH_INITIAL.test(text) || (isSignOff(text) && /^[\p{L} ,!]+ R\.?$/u.test(text))));

/** Whether a line after `moves:` carries on the list, rightly or wrongly. */
export const continuesMoves = (text: string): boolean =>
  STARTS_WITH_FAN.test(text) || (!/[:=]/.test(text) && mentionsMove(text));

/** A title or a message round the game may mention a move; a line within the game may not. */
export const holdsNotation = (text: string, withinGame: boolean): boolean =>
  ELLIPSIS.test(text) ||
  isMostlyCards(afterLabel(text)) ||
  isMostlyMoves(afterLabel(text)) ||
  (withinGame && (mentionsMove(text) || isCutLabel(text)));

export function problemWith({ line, text }: Line): Problem {
  const label = /^([^:=]+)[:=]/.exec(text)?.[1]?.trim();
  return label ? { reason: 'unknownLabel', line, text: label } : { reason: 'strayLine', line, text };
}

import { isMostlyCards } from './cards';
import { wordsOf, type Line } from './lines';
import { moveWords, resemblesMove } from './moves';
import type { Problem } from './problem';

// Lines without a label: which are titles and chat to skip, and which would take a part of the game with them.

const ELLIPSIS = /^\(?(?:\.{3}|…)\)?$/;
const HEADING_OR_COMMENT = /^(?:#|\/\/)/;
const MOVE_IN_WORDS = /^(?:rotate|ruota|undo|annulla)\b/i;
/** It starts with a fan's number, not with a date or a time. */
const STARTS_WITH_FAN = /^\d\d?(?!\d|:\d\d|[-/.]\d\d?[-/.]\d)/;
const ROTATION_WORD = /\bru?ot|rimesc|redeal|shuffle/i;

const afterLabel = (text: string): string =>
  text.slice(Math.max(text.lastIndexOf(':'), text.lastIndexOf('=')) + 1);

const isCutLabel = (text: string): boolean => ['moves', 'rotations'].some((label) => label.startsWith(text));

function isMostlyMoves(text: string): boolean {
  const words = moveWords(text);
  return words.length > 0 && 2 * words.filter(resemblesMove).length >= words.length;
}

const mentionsMove = (text: string): boolean =>
  !HEADING_OR_COMMENT.test(text) && (MOVE_IN_WORDS.test(text) || moveWords(text).some(resemblesMove));

/** Whether a line after `moves:` carries on the list, rightly or wrongly. */
export const continuesMoves = (text: string): boolean =>
  STARTS_WITH_FAN.test(text) || (!/[:=]/.test(text) && mentionsMove(text));

/** A title or a message round the game may mention a move; a line within the game may not. */
export const holdsNotation = (text: string, withinGame: boolean): boolean =>
  ELLIPSIS.test(text) ||
  isMostlyCards(afterLabel(text)) ||
  isMostlyMoves(afterLabel(text)) ||
  (withinGame && (mentionsMove(text) || isCutLabel(text)));

/** Whether the line may be meant to give the rotations: `rtoations: 1`, `2 redeals`. */
export const mayGiveRotations = (text: string): boolean =>
  /^[\p{L} ]+[:=] ?\d$/u.test(text) ||
  (ROTATION_WORD.test(text) && wordsOf(afterLabel(text)).some((word) => /^\d\W?$/.test(word)));

export function problemWith({ line, text }: Line): Problem {
  const label = /^([^:=]+)[:=]/.exec(text)?.[1]?.trim();
  return label ? { reason: 'unknownLabel', line, text: label } : { reason: 'strayLine', line, text };
}

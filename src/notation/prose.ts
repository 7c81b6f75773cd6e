import { isCardList } from './cards';
import { wordsOf, type Line } from './lines';
import { moveWords, resemblesMove } from './moves';
import type { Problem } from './problem';

const ELLIPSIS = /^\(?(?:\.{3}|…)\)?$/;
const ROTATION_WORD = /\bru?ot|rimesc|redeal|shuffle/i;

const afterLabel = (text: string): string => text.slice(text.search(/[:=]/) + 1);
const isNumbers = (text: string): boolean => /\d/.test(text) && /^[\d ,;.)]+$/.test(text);

function isMostlyMoves(text: string): boolean {
  const words = moveWords(text);
  return words.length > 0 && 2 * words.filter(resemblesMove).length >= words.length;
}

/** Whether an unlabelled line after `moves:` carries on the list, rightly or wrongly. */
export const continuesMoves = (text: string): boolean =>
  isNumbers(text) || (!/[:=]/.test(text) && moveWords(text).some(resemblesMove));

/**
 * Whether skipping this unlabelled line could drop a part of the game. A title or a message round the
 * game may mention a move; a line within it may not.
 */
export const holdsNotation = (text: string, withinGame: boolean): boolean =>
  ELLIPSIS.test(text) ||
  isCardList(afterLabel(text)) ||
  isMostlyMoves(afterLabel(text)) ||
  (withinGame && moveWords(afterLabel(text)).some(resemblesMove));

/** Whether the line may be meant to give the rotations: `rotatoins: 1`, `2 redeals`. */
export const mayGiveRotations = (text: string): boolean =>
  /^[\p{L} ]+[:=] ?\d$/u.test(text) ||
  (ROTATION_WORD.test(text) && wordsOf(afterLabel(text)).some((word) => /^\d\W?$/.test(word)));

export function problemWith({ line, text }: Line): Problem {
  const label = /^([^:=]+)[:=]/.exec(text)?.[1]?.trim();
  return label ? { reason: 'unknownLabel', line, text: label } : { reason: 'strayLine', line, text };
}

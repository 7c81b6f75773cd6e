import { wordsOf } from './lines';
import { afterLabel } from './prose';

// Rotations given in words.

const COUNTS = [
  'no|zero|without|senza|nessuna?|niente',
  'one|single|un[ao]?',
  'two|due',
  'three|tre',
  'four|quattro',
  'five|cinque',
  'six|sei',
  'seven|sette',
  'eight|otto',
  'nine|nove',
];
const COUNT = COUNTS.join('|');
const NOUN = String.raw`(?:rotations?|rots?\b|redeals?|(?:re)?shuffles?|rotazion[ei]|rimescolament[oi])`;
const ONLY = 'only|just|max|at most|allowed|sol[oa]|soltanto|al massimo|consentit[aeio]';
const LIMIT = new RegExp(
  String.raw`^\(?(?:(?:with|con) )?(?:(?:${ONLY}) )?(?:a )?(\d|${COUNT}) (?:sol[oaei] )?${NOUN}(?: (?:${ONLY}))?[.!)]?$`,
  'i',
);
const IS_LIMIT = new RegExp(String.raw`\b(?:${ONLY}|no|senza|nessuna?)\b`, 'i');
const ROTATION_WORD = /\bru?ot|rimesc|redeal|shuffle/i;
const COUNT_IN_WORDS = new RegExp(
  String.raw`\b(?:${COUNT})[ -](?:(?:sol[oaei]|single|more|extra|any) )?${NOUN}|${NOUN}\W{1,3}(?:(?:${ONLY}|to|a|is|are) )?(?:${COUNT}|none)\W?$|\b(?:once|twice|never|volt[ae])\b|\b(?:${ONLY}) a ${NOUN}`,
  'i',
);

/** A whole line that sets a limit: "one rotation only". "2 rotations" may be those that were used. */
export function rotationsIn(text: string): number | undefined {
  const count = LIMIT.exec(text)?.[1];
  if (count === undefined || !IS_LIMIT.test(text)) return undefined;
  return /\d/.test(count)
    ? Number(count)
    : COUNTS.findIndex((words) => new RegExp(`^(?:${words})$`, 'i').test(count));
}

/** Whether the line may be meant to give the rotations: `rtoations: 1`, `2 redeals`, `rotate once`. */
export const mayGiveRotations = (text: string): boolean =>
  /^[\p{L} ]+[:=] ?\d$/u.test(text) ||
  (ROTATION_WORD.test(text) &&
    (COUNT_IN_WORDS.test(text) ||
      /\b\d (?:rot|rimesc|redeal)/i.test(text) ||
      wordsOf(afterLabel(text)).some((word) => /^\d\W?$/.test(word))));

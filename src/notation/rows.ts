import { DEALT_FAN_SIZE } from '../engine/deal';
import { FANS } from '../engine/piles';
import { inLetters, isMostlyCards, readCards } from './cards';
import type { Entry } from './labels';
import { wordsOf, type Line } from './lines';
import { refuse } from './problem';
import { afterLabel, problemWith } from './prose';

// A deal as other solitaire tools print it: sixteen rows with no labels, under a line of foundations or none.

export const isRow = (text: string): boolean => /^:?[^:=]+$/.test(text) && isMostlyCards(afterLabel(text));

export const isFoundations = (text: string): boolean => /^found(?:ation)?s ?:/i.test(text);

/** With 96 cards in the rows, the foundations can hold only their aces and kings. */
const isUnbuilt = ({ text }: Line): boolean =>
  wordsOf(inLetters(afterLabel(text))).every((word) => /^(?:[CDHS]-?[AK]|[AK][CDHS])$/.test(word));

export function fansFrom(rows: readonly Line[], foundations: readonly Line[]): Entry[] {
  if (rows.length === 1) refuse(problemWith(rows[0]!));
  const built = foundations.find((line) => !isUnbuilt(line));
  if (built) refuse({ reason: 'notFreshRows', line: built.line });
  const fans = rows.map(({ line, text }) => ({ line, text: afterLabel(text).trim() }));
  const odd =
    fans.find((fan, i) => i >= FANS.length || readCards(fan).length !== DEALT_FAN_SIZE) ??
    (fans.length < FANS.length ? fans.at(-1) : undefined);
  if (odd) refuse({ reason: 'notFreshRows', line: odd.line });
  return fans.map((fan, i) => ({ ...fan, label: FANS[i]! }));
}

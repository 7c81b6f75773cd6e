import { DEALT_FAN_SIZE } from '../engine/deal';
import { FANS } from '../engine/piles';
import { inLetters, readCards } from './cards';
import type { Entry } from './labels';
import { wordsOf, type Line } from './lines';
import { missingLabel, type Message } from './prefix';
import { refuse } from './problem';

// Other solitaire tools print a deal as sixteen rows with no labels, under a line of foundations or none.

export const isFoundations = ({ prefix }: Message): boolean => /\bfound(?:ation)?s ?:$/i.test(prefix);

/** With 96 cards in the rows, the foundations can hold only their aces and kings. */
const isUnbuilt = ({ text }: Line): boolean =>
  wordsOf(inLetters(text)).every((word) => /^(?:[CDHS]-?[AK]|[AK][CDHS])$/.test(word));

export function fansFrom(rows: readonly Message[], remarks: readonly Message[]): Entry[] {
  if (rows.length === 1) refuse(missingLabel(rows[0]!));
  const built = remarks.find((line) => isFoundations(line) && !isUnbuilt(line));
  if (built) refuse({ reason: 'notFreshRows', line: built.line });
  const odd =
    rows.find((row, i) => i >= FANS.length || readCards(row).length !== DEALT_FAN_SIZE) ??
    (rows.length < FANS.length ? rows.at(-1) : undefined);
  if (odd) refuse({ reason: 'notFreshRows', line: odd.line });
  return rows.map(({ line, text }, i) => ({ line, text, label: FANS[i]! }));
}

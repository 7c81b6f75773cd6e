import type { Card } from '../engine/cards';
import type { Pile } from '../engine/piles';
import { MAX_BYTES, type Label } from '../notation/problem';
import { shortCard } from './cards';
import type { Numbers } from './formats';

const MAX_QUOTED = 24;
const MAX_LISTED = 8;
export const MEGABYTES = MAX_BYTES / 2 ** 20;

/** The user's text, short and on one line. It has no square brackets, which make links in a notification. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 4 * MAX_QUOTED).replace(/[\p{C}\p{Zl}\p{Zp}[\]]/gu, '')];
  return characters.slice(0, MAX_QUOTED).join('') + (characters.length > MAX_QUOTED ? '…' : '');
}

export const isFanLabel = (label: Label): boolean => /^\d/.test(label);
export const distinct = (piles: readonly Pile[]): Pile[] => [...new Set(piles)];

export function cardList(cards: readonly Card[], numbers: Numbers, more: (count: number) => string): string {
  if (cards.length <= MAX_LISTED) return numbers.list(cards.map(shortCard));
  const shown = MAX_LISTED - 2;
  return numbers.list([...cards.slice(0, shown).map(shortCard), more(cards.length - shown)]);
}

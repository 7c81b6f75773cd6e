import { ACE, DECK_SIZE, KING, rankOf, type Card } from './cards';
import { FANS } from './piles';
import { STANDARD_ROTATIONS, positionOf, type Position } from './position';
import { seededRandom, shuffled } from './random';

export const MAX_DEAL = 4_294_967_295;
export const DEALT_FAN_SIZE = 6;

/** Two decks in order, less the aces and kings that start the foundations. */
const STOCK: readonly Card[] = Array.from({ length: DECK_SIZE }, (_, card) =>
  rankOf(card) === ACE || rankOf(card) === KING ? [card] : [card, card],
).flat();

export const isDealNumber = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MAX_DEAL;

/** Reads `1234567`, `#1234567`, and thousands grouped as in `1,234,567` or `1.234.567`. */
export function parseDealNumber(text: string): number | undefined {
  const digits = /^#?\s*(\d+|[1-9]\d{0,2}(?:[,.'\s]\d{3})+)$/.exec(text.trim())?.[1];
  const number = Number(digits?.replace(/\D/g, ''));
  return isDealNumber(number) ? number : undefined;
}

export function dealPosition(deal: number, rotations: number = STANDARD_ROTATIONS): Position {
  if (!isDealNumber(deal)) throw new RangeError(`There is no deal ${String(deal)}.`);
  const cards = shuffled(STOCK, seededRandom(deal));
  return positionOf({
    fans: FANS.map((_, i) => cards.slice(i * DEALT_FAN_SIZE, (i + 1) * DEALT_FAN_SIZE)),
    up: { C: ACE, D: ACE, H: ACE, S: ACE },
    down: { C: KING, D: KING, H: KING, S: KING },
    rotations,
  });
}

export const randomDealNumber = (): number => 1 + Math.floor(Math.random() * MAX_DEAL);

import type { Move } from '../../engine/moves';
import first from './easy-deals-first.json';
import list from './easy-deals.json';

/** Easy with the standard rotations, and so with more. Too rare to seek while a player waits: `npm run list:easy`. */
export const EASY_DEALS: readonly number[] = list;

/** The listed deals that short sight wins most often, for new players. `scripts/list-first.mjs` picks them. */
export const FIRST_DEALS: readonly number[] = Object.keys(first).map(Number);

/** The first deals come with a win, so that a newcomer's table need not wait for a search. */
export const listedWinOf = (deal: number): Move[] | undefined =>
  (first as Record<number, string>)[deal]?.split(' ') as Move[] | undefined;

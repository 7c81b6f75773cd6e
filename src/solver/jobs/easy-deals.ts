import first from './easy-deals-first.json';
import list from './easy-deals.json';

/** Easy with the standard rotations, and so with more. Too rare to seek while a player waits: `npm run list:easy`. */
export const EASY_DEALS: readonly number[] = list;

/** The listed deals that short sight wins most often, for new players. `scripts/list-first.mjs` picks them. */
export const FIRST_DEALS: readonly number[] = first;

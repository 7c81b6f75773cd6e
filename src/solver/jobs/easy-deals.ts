import list from './easy-deals.json';

/** Easy with the standard rotations, and so with more. Too rare to seek while a player waits: `npm run list:easy`. */
export const EASY_DEALS: readonly number[] = list;

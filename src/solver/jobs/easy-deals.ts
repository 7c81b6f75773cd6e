import list from './easy-deals.json';

/** The list starts after this deal, and ends long before the numbers that are dates. */
export const LIST_START = 1_000_000;
const RADIX = 36;

/** Rising deal numbers as the gaps between them, which are shorter. */
export const packDeals = (deals: readonly number[]): string =>
  deals.map((deal, i) => (deal - (deals[i - 1] ?? LIST_START)).toString(RADIX)).join(' ');

export function unpackDeals(gaps: string): number[] {
  let deal = LIST_START;
  return (gaps.match(/\w+/g) ?? []).map((gap) => (deal += parseInt(gap, RADIX)));
}

/** Easy with the standard rotations, and so with more. Too rare to seek while a player waits: `npm run list:easy`. */
export const EASY_DEALS: readonly number[] = unpackDeals(list.gaps);

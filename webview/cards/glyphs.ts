import type { Rank, Suit } from '../../src/engine/cards';

/** Ranks and suits are all drawn this tall, then scaled. */
export const GLYPH_SIZE = 24;

/** Outlines centred on the origin. The club's deep notches tell it from the spade when both are tiny. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: 'M-1.3-.3Q-1.4-1.6-3-2.55A5.2 5.2 0 1 1 3-2.55Q1.4-1.6 1.3-.3Q2.2 .3 3.5-.7A5.2 5.2 0 1 1 2.7 5.6Q2 4.4 1 4.2Q1.1 9.4 4.2 12H-4.2Q-1.1 9.4-1 4.2Q-2 4.4-2.7 5.6A5.2 5.2 0 1 1-3.5-.7Q-2.2 .3-1.3-.3Z',
  D: 'M0-12Q4.2-5.4 9.8 0Q4.2 5.4 0 12Q-4.2 5.4-9.8 0Q-4.2-5.4 0-12Z',
  H: 'M0 12C-3.4 6.6-11.6 2-11.6-5.2C-11.6-9.2-9-11.7-5.8-11.7C-3-11.7-.9-9.9 0-7.2C.9-9.9 3-11.7 5.8-11.7C9-11.7 11.6-9.2 11.6-5.2C11.6 2 3.4 6.6 0 12Z',
  S: 'M0-12C3.2-7 10.4-3.4 10.4 2.6C10.4 5.8 8.2 7.8 5.6 7.8C3.6 7.8 2 6.8 1 5.2Q1.3 9.6 4.2 12H-4.2Q-1.3 9.6-1 5.2C-2 6.8-3.6 7.8-5.6 7.8C-8.2 7.8-10.4 5.8-10.4 2.6C-10.4-3.4-3.2-7 0-12Z',
};

/** Centre lines to be stroked, ace first. The 6 and 9 have straight, open tails so that neither looks like an 8. */
export const RANK_PATHS = [
  'M1.6 22L9 2h.6L17 22M4.2 16.4H14.4',
  'M2.8 7.2C3.2 4 5.6 2 9 2c3.6 0 6.1 2.3 6.1 5.5c0 2.4-1.3 4.1-3.3 6L2.9 22H15.7',
  'M3.4 2H14.6L8 9.7C12.6 9.3 15.6 11.9 15.6 15.7C15.6 19.5 12.8 22 9 22C6 22 3.6 20.6 2.6 18.2',
  'M13 22V2H12.2L1.6 16.8H17',
  'M14.6 2H4.8L3.7 11.3C5.2 10 7 9.4 9.1 9.4C13 9.4 15.6 12 15.6 15.6C15.6 19.4 12.8 22 9 22C6 22 3.8 20.7 2.7 18.5',
  'M11.4 2L3.6 12.3A6.5 6.2 0 1 0 14.4 19.3A6.5 6.2 0 0 0 3.6 12.3',
  'M2.4 2H15.8L6.8 22',
  'M9 11.2a5.4 4.6 0 0 0 0-9.2a5.4 4.6 0 0 0 0 9.2a6.5 5.4 0 0 0 0 10.8a6.5 5.4 0 0 0 0-10.8Z',
  'M6.6 22L14.4 11.7A6.5 6.2 0 1 0 3.6 4.7A6.5 6.2 0 0 0 14.4 11.7',
  'M1 5L5 2H5.6V22M20 2C16 2 14 5.4 14 12s2 10 6 10s6-3.4 6-10s-2-10-6-10Z',
  'M8 2H14.4V15.6C14.4 19.6 12.2 22 8.6 22C5.4 22 3.3 20.2 2.8 17.2',
  'M9.4 2C4.4 2 1.4 6 1.4 12s3 10 8 10s8-4 8-10s-3-10-8-10ZM11 15.4L18.4 22.4',
  'M3 2V22M15.6 2L3.4 14.6M8.2 10.2L16.4 22',
];

/** Every rank but the ten takes the same width, so the suits line up down a fan. */
export const rankWidth = (rank: Rank): number => (rank === 10 ? 28 : 19);

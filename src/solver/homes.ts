import { ACE, KING, type Rank } from '../engine/cards';

/**
 * A suit's two foundations as one pile: `up * 16 + down`, by their top ranks. Foundations that have met
 * are `MET` wherever they meet, so the search never makes a transfer.
 */
export type Home = number;
export const HOME_LIMIT = 256;
export const REFUSED: Home = 0;
export const MET: Home = ACE * 16 + ACE + 1;

export const homeOf = (up: Rank, down: Rank): Home => (up + 1 === down ? MET : up * 16 + down);
export const upRankOf = (home: Home): Rank => home >> 4;
export const downRankOf = (home: Home): Rank => home & 15;

const AFTER_PLAY = new Uint8Array(HOME_LIMIT * 16);
const AFTER_TAKE = new Uint8Array(HOME_LIMIT * 16);

function connect(before: Home, rank: Rank, after: Home): void {
  AFTER_PLAY[before * 16 + rank] = after;
  AFTER_TAKE[after * 16 + rank] = before;
}

for (let up = ACE; up <= KING; up++) {
  for (let down = ACE; down <= KING; down++) {
    if (up < KING) connect(homeOf(up, down), up + 1, homeOf(up + 1, down));
    if (down > ACE) connect(homeOf(up, down), down - 1, homeOf(up, down - 1));
  }
}

/** The foundations once they have taken this rank, or `REFUSED`. */
export const afterPlay = (home: Home, rank: Rank): Home => AFTER_PLAY[home * 16 + rank]!;
/** The foundations once they have given this rank back, or `REFUSED`. */
export const afterTake = (home: Home, rank: Rank): Home => AFTER_TAKE[home * 16 + rank]!;

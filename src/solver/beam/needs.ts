import { ACE, KING, type Rank } from '../../engine/cards';
import {
  HOME_LIMIT,
  MET,
  downRankOf,
  homeOf,
  rankOfFace,
  suitOfFace,
  upRankOf,
  type Face,
  type Home,
} from '../board/packed';

/** How soon a card's foundations will take it: a class from 0, at once, to 15, not for a long time. */
export type Need = number;

// The classes by a card's distance from a foundation, before the suit's foundations meet and after.
const IN_GAP: readonly Need[] = [2, 4, 6, 9, 11, 13];
const CROSSED: readonly Need[] = [1, 3, 5, 8, 10, 10, 14];

const byDistance = (classes: readonly Need[], distance: number): Need =>
  classes[Math.max(1, Math.min(distance, classes.length)) - 1]!;

function classify(home: Home, rank: Rank): Need {
  const [up, down] = [upRankOf(home), downRankOf(home)];
  if (home === MET) return 0;
  if (up >= down) return byDistance(CROSSED, Math.max(rank - up, down - rank));
  if (rank > up && rank < down) return byDistance(IN_GAP, Math.min(rank - up, down - rank));
  // The card waits until the gap between the foundations has closed.
  const gap = down - up - 1;
  return gap <= 2 ? 7 : gap <= 5 ? 12 : 15;
}

/** A bit for each rank that, as the foundations stand, goes home after this one. */
function ranksAfter(home: Home, rank: Rank): number {
  const [up, down] = [upRankOf(home), downRankOf(home)];
  const from = (least: Rank, most: Rank): number => (2 << most) - (1 << least);
  if (up >= down) return rank > up ? from(rank + 1, KING) : from(ACE, rank - 1);
  return rank > up && rank < down ? from(ACE, up) | from(down, KING) : 0;
}

const NEEDS = new Uint8Array(HOME_LIMIT * 16);
const LATER = new Uint16Array(HOME_LIMIT * 16);
for (let up = ACE; up <= KING; up++) {
  for (let down = ACE; down <= KING; down++) {
    const home = homeOf(up, down);
    for (let rank = ACE; rank <= KING; rank++) {
      NEEDS[home * 16 + rank] = classify(home, rank);
      LATER[home * 16 + rank] = ranksAfter(home, rank);
    }
  }
}

export const needOf = (homes: Uint8Array, face: Face): Need =>
  NEEDS[homes[suitOfFace(face)]! * 16 + rankOfFace(face)]!;

export const laterRanksOf = (homes: Uint8Array, face: Face): number =>
  LATER[homes[suitOfFace(face)]! * 16 + rankOfFace(face)]!;

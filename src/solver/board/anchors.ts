import { ACE, KING, SUITS, type Suit } from '../../engine/cards';
import { FAN_CELLS, type Board } from './board';
import { FAN_COUNT, faceAbove, faceBelow, rankOfFace, suitOfFace, type Face } from './packed';

/*
 * The last card of a suit to go home is an ace or a king, with none of its suit beneath it. No move puts a
 * card in such a place, only the deal or a rotation. A card that lies so is an anchor, and every suit needs one.
 */

export const isEnd = (face: Face): boolean => rankOfFace(face) === ACE || rankOfFace(face) === KING;

/** A suit that has no anchor and can get none, which loses the game. With two rotations left it finds none. */
export function suitWithoutAnchor({ cells, topCells, rotations }: Board): Suit | undefined {
  if (rotations > 1) return undefined;
  // A bit for each suit.
  let inFans = 0;
  let anchored = 0;
  for (let fan = 0; fan < FAN_COUNT; fan++) {
    let below = 0;
    for (let bottom = fan * FAN_CELLS + 1, cell = bottom; cell <= topCells[fan]!; cell++) {
      const face = cells[cell]!;
      const suit = 1 << suitOfFace(face);
      inFans |= suit;
      if (isEnd(face) && !(below & suit)) anchored |= suit;
      if (cell > bottom || rotations === 0) below |= suit;
      // The rotation takes the bottom card from under the others, and an ace or a king may be put on it first.
      else if (isEnd(faceAbove(face)) || isEnd(faceBelow(face))) anchored |= suit;
    }
  }
  return inFans === anchored ? undefined : SUITS[31 - Math.clz32(inFans & ~anchored)];
}

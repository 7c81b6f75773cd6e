import { ANCHOR_ROTATIONS, adriftBits, anchorBits, traitsOf } from '../../engine/anchors';
import { ACE, DECK_SIZE, KING, SUITS, type Suit } from '../../engine/cards';
import { FAN_CELLS, type Board } from './board';
import { FACE_LIMIT, FAN_COUNT, faceOfCard, rankOfFace, type Face } from './packed';

const TRAITS = new Uint8Array(FACE_LIMIT);
for (let card = 0; card < DECK_SIZE; card++) TRAITS[faceOfCard(card)] = traitsOf(card);

export const isEnd = (face: Face): boolean => rankOfFace(face) === ACE || rankOfFace(face) === KING;

/** A suit that has no anchor and can get none, which loses the game. */
export function suitWithoutAnchor({ cells, topCells, rotations }: Board): Suit | undefined {
  if (rotations > ANCHOR_ROTATIONS) return undefined;
  let bits = 0;
  for (let fan = 0; fan < FAN_COUNT; fan++)
    bits |= anchorBits(TRAITS, cells, fan * FAN_CELLS + 1, topCells[fan]!, rotations);
  const adrift = adriftBits(bits);
  return adrift === 0 ? undefined : SUITS[31 - Math.clz32(adrift)];
}

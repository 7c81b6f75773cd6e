import { adriftBits, anchorBits, deadlockedBits, traitsOf } from '../../engine/anchors';
import { ACE, DECK_SIZE, KING, SUITS } from '../../engine/cards';
import { FAN_CELLS, type Board } from './board';
import { FACE_LIMIT, FAN_COUNT, faceOfCard, rankOfFace, type Face } from './packed';

export const FACE_TRAITS = new Uint8Array(FACE_LIMIT);
for (let card = 0; card < DECK_SIZE; card++) FACE_TRAITS[faceOfCard(card)] = traitsOf(card);

export const isEnd = (face: Face): boolean => rankOfFace(face) === ACE || rankOfFace(face) === KING;

const beneath = new Int32Array(1 << SUITS.length);

function readAnchors({ cells, topCells, rotations }: Board): number {
  beneath[1] = beneath[2] = beneath[4] = beneath[8] = 0;
  let bits = 0;
  for (let fan = 0; fan < FAN_COUNT; fan++)
    bits |= anchorBits(FACE_TRAITS, cells, fan * FAN_CELLS + 1, topCells[fan]!, rotations, beneath);
  return bits;
}

/** A bit for each suit that has no anchor and can get none, which loses the game. */
export const suitsWithoutAnchor = (board: Board): number => adriftBits(readAnchors(board));

/** A bit for each suit that can finish in no order, for want of an anchor that lies on no such suit. */
export const deadlockedSuits = (board: Board): number => deadlockedBits(readAnchors(board), beneath);

import { FAN_CELLS, type Board } from './board';
import { NO_FACE, SUIT_COUNT } from './faces';
import { FAN_COUNT } from './hops';

/** Every movable card, an end mark for each fan, the homes, the rotations and the count of cards left. */
const BOARD_BYTES = FAN_CELLS - 1 + FAN_COUNT + SUIT_COUNT + 2;

/** Copies of boards, side by side in one array. */
export class Shelf {
  private readonly bytes: Uint8Array;
  private readonly keys: Int32Array;

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity * BOARD_BYTES);
    this.keys = new Int32Array(capacity * 2);
  }

  save(slot: number, board: Board): void {
    const { bytes } = this;
    const { cells, tips, homes } = board;
    let at = slot * BOARD_BYTES;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      for (let cell = fan * FAN_CELLS + 1, tip = tips[fan]!; cell <= tip; cell++) bytes[at++] = cells[cell]!;
      bytes[at++] = NO_FACE;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) bytes[at++] = homes[suit]!;
    bytes[at++] = board.rotations;
    bytes[at] = board.left;
    this.keys[slot * 2] = board.low;
    this.keys[slot * 2 + 1] = board.high;
  }

  /** The board starts a new trail. */
  load(slot: number, board: Board): void {
    const { bytes } = this;
    const { cells, tips, homes } = board;
    let at = slot * BOARD_BYTES;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      let tip = fan * FAN_CELLS;
      for (let face = bytes[at++]!; face !== NO_FACE; face = bytes[at++]!) cells[++tip] = face;
      tips[fan] = tip;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) homes[suit] = bytes[at++]!;
    board.rotations = bytes[at++]!;
    board.left = bytes[at]!;
    board.low = this.keys[slot * 2]!;
    board.high = this.keys[slot * 2 + 1]!;
    board.depth = 0;
  }
}

import { FAN_CELLS, type Board } from './board';
import { doubled } from './doubled';
import { FAN_COUNT, NO_FACE, SUIT_COUNT } from './packed';

/** Every movable card, an end mark for each fan, the homes, the rotations and the count of cards left. */
const BOARD_BYTES = FAN_CELLS - 1 + FAN_COUNT + SUIT_COUNT + 2;

/** Copies of boards, side by side in one array. It grows when the slot after its last is used. */
export class BoardPool {
  private bytes: Uint8Array;
  private hashes: Int32Array;

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity * BOARD_BYTES);
    this.hashes = new Int32Array(capacity * 2);
  }

  save(slot: number, board: Board): void {
    if (slot * 2 === this.hashes.length)
      [this.bytes, this.hashes] = [doubled(this.bytes), doubled(this.hashes)];
    const { bytes } = this;
    const { cells, topCells, homes } = board;
    let at = slot * BOARD_BYTES;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      for (let cell = fan * FAN_CELLS + 1, topCell = topCells[fan]!; cell <= topCell; cell++)
        bytes[at++] = cells[cell]!;
      bytes[at++] = NO_FACE;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) bytes[at++] = homes[suit]!;
    bytes[at++] = board.rotations;
    bytes[at] = board.left;
    this.hashes[slot * 2] = board.low;
    this.hashes[slot * 2 + 1] = board.high;
  }

  /** The board starts a new trail. */
  load(slot: number, board: Board): void {
    const { bytes } = this;
    const { cells, topCells, homes } = board;
    let at = slot * BOARD_BYTES;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      let topCell = fan * FAN_CELLS;
      for (let face = bytes[at++]!; face !== NO_FACE; face = bytes[at++]!) cells[++topCell] = face;
      topCells[fan] = topCell;
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) homes[suit] = bytes[at++]!;
    board.rotations = bytes[at++]!;
    board.left = bytes[at]!;
    board.low = this.hashes[slot * 2]!;
    board.high = this.hashes[slot * 2 + 1]!;
    board.depth = 0;
  }
}

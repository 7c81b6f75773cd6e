import { FAN_CELLS, type Board } from '../board/board';
import { FAN_COUNT, NO_FACE, SUIT_COUNT, type PackedMove, type Path } from '../board/packed';

/** Every movable card, an end mark for each fan, the homes, the rotations and the count of cards left. */
const BOARD_BYTES = FAN_CELLS - 1 + FAN_COUNT + SUIT_COUNT + 2;

/** Copies of boards, side by side in one array. */
class BoardPool {
  private readonly bytes: Uint8Array;
  private readonly hashes: Int32Array;

  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity * BOARD_BYTES);
    this.hashes = new Int32Array(capacity * 2);
  }

  save(slot: number, board: Board): void {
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

/** A line, kept backwards so that lines share their beginnings. */
export interface Line {
  readonly before?: Line;
  readonly path: Path;
  readonly length: number;
}

export function pathOf(line: Line): PackedMove[] {
  return line.before ? pathOf(line.before).concat(line.path) : [...line.path];
}

/** The cheapest boards offered, each with the line that leads to it. */
export class Frontier {
  size = 0;
  readonly lines: Line[] = [];
  readonly pool: BoardPool;
  readonly costs: Int32Array;
  /** Slots as a binary heap, the costliest first. */
  private readonly heap: Int32Array;

  constructor(private readonly capacity: number) {
    this.pool = new BoardPool(capacity);
    this.costs = new Int32Array(capacity);
    this.heap = new Int32Array(capacity);
  }

  cheapestFirst(): number[] {
    const { costs } = this;
    const slots: number[] = [];
    for (let slot = 0; slot < this.size; slot++) slots.push(slot);
    return slots.sort((a, b) => costs[a]! - costs[b]!);
  }

  wants(cost: number): boolean {
    return this.size < this.capacity || cost < this.costs[this.heap[0]!]!;
  }

  /** The cost must be wanted. When the list is full, the costliest board is dropped. */
  add(board: Board, line: Line, cost: number): void {
    const isFull = this.size === this.capacity;
    const slot = isFull ? this.heap[0]! : this.size++;
    this.pool.save(slot, board);
    this.lines[slot] = line;
    this.costs[slot] = cost;
    this.heap[isFull ? this.siftDown(cost) : this.siftUp(cost)] = slot;
  }

  private siftUp(cost: number): number {
    const { heap, costs } = this;
    let at = this.size - 1;
    for (; at > 0 && costs[heap[(at - 1) >> 1]!]! < cost; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]!;
    return at;
  }

  private siftDown(cost: number): number {
    const { heap, costs, size } = this;
    let at = 0;
    for (let child = 1; child < size; child = at * 2 + 1) {
      if (child + 1 < size && costs[heap[child + 1]!]! > costs[heap[child]!]!) child++;
      if (costs[heap[child]!]! <= cost) break;
      heap[at] = heap[child]!;
      at = child;
    }
    return at;
  }
}

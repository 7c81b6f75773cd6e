import type { Board } from '../board/board';
import type { PackedMove, Path } from '../board/packed';
import { BoardPool } from '../board/pool';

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

/**
 * A position's Zobrist hash is 64 bits, kept as two halves. It is the XOR of one key for each thing in
 * its place, so a move updates it in a few operations. Keys are computed: a table would slow a cold start.
 */
export function zobristLow(place: number, thing: number): number {
  let key = Math.imul(((place << 8) | thing) + 0x632be5ab, 0x9e3779b1);
  key = Math.imul(key ^ (key >>> 15), 0x85ebca6b);
  return key ^ (key >>> 13);
}

export function zobristHigh(place: number, thing: number): number {
  let key = Math.imul(((place << 8) | thing) + 0x1b873593, 0xcc9e2d51);
  key = Math.imul(key ^ (key >>> 14), 0xc2b2ae35);
  return key ^ (key >>> 16);
}

export const ABSENT = -1;
const FIRST_CAPACITY = 256;
/** A slot holds the low half, the high half and a serial number. */
const SLOT_SIZE = 3;

/** A set of hashes that numbers them from 0 as they come. It grows on demand and clears at once. */
export class HashSet {
  size = 0;
  private slots = new Int32Array(FIRST_CAPACITY * SLOT_SIZE);
  private mask = FIRST_CAPACITY - 1;
  /** Slots with a serial number under this one are free. */
  private firstSerial = 1;

  indexOf(low: number, high: number): number {
    return Math.max(ABSENT, this.slots[this.find(low, high) + 2]! - this.firstSerial);
  }

  /** Whether the hash is new. */
  add(low: number, high: number): boolean {
    const count = this.size;
    return this.numberOf(low, high) === count;
  }

  /** The hash's number. A new one is added. */
  numberOf(low: number, high: number): number {
    const at = this.find(low, high);
    const known = this.slots[at + 2]! - this.firstSerial;
    if (known >= 0) return known;
    this.write(at, low, high, this.firstSerial + this.size++);
    if (this.size * 4 > this.mask * 3) this.grow();
    return this.size - 1;
  }

  clear(): void {
    this.firstSerial += this.size;
    this.size = 0;
  }

  /** Where the hash is, or the free slot where it belongs. */
  private find(low: number, high: number): number {
    const { slots, mask, firstSerial } = this;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT_SIZE;
      if (slots[at + 2]! < firstSerial || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  private write(at: number, low: number, high: number, serial: number): void {
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = serial;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      if (old[at + 2]! < this.firstSerial) continue;
      this.write(this.find(old[at]!, old[at + 1]!), old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }
}

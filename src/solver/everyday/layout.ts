import { FAN_CELLS, type Board } from '../board/board';
import {
  FACE_LIMIT,
  FAN_COUNT,
  NO_FACE,
  REFUSED,
  afterPlay,
  areLinked,
  faceAbove,
  faceBelow,
  rankOfFace,
  suitOfFace,
  type Face,
} from '../board/packed';

/** The cards as the everyday player sees them. Unlike a `Board` it keeps no hash, and moves whole runs. */
export class Layout {
  private readonly cells: Uint8Array;
  private readonly topCells: Int32Array;
  private readonly homes: Uint8Array;
  /** For each face, a bit for each fan that shows it. */
  private readonly showing = new Int32Array(FACE_LIMIT);
  rotations: number;
  /** Cards in the fans. */
  left: number;

  constructor({ cells, topCells, homes, rotations, left }: Board) {
    this.cells = cells.slice();
    this.topCells = topCells.slice();
    this.homes = homes.slice();
    this.rotations = rotations;
    this.left = left;
    for (let fan = 0; fan < FAN_COUNT; fan++) this.toggle(fan);
  }

  /** The card that lies under `depth` others, down to the fan's floor. */
  faceAt(fan: number, depth = 0): Face {
    return this.cells[this.topCells[fan]! - depth]!;
  }

  height(fan: number): number {
    return this.topCells[fan]! - fan * FAN_CELLS;
  }

  goesHome(face: Face): boolean {
    return afterPlay(this.homes[suitOfFace(face)]!, rankOfFace(face)) !== REFUSED;
  }

  /** A bit for each fan that takes this card. */
  fansTaking(face: Face): number {
    return face === NO_FACE ? 0 : this.showing[faceAbove(face)]! | this.showing[faceBelow(face)]!;
  }

  /** How many cards at the top of a fan follow one another. */
  runLength(fan: number): number {
    let length = 1;
    while (areLinked(this.faceAt(fan, length - 1), this.faceAt(fan, length))) length++;
    return length;
  }

  /** Moves cards one at a time, so the same call with the fans swapped takes it back. */
  moveRun(from: number, to: number, length: number): void {
    const { cells, topCells } = this;
    this.toggle(from);
    this.toggle(to);
    for (let i = 0; i < length; i++) cells[++topCells[to]!] = cells[topCells[from]!--]!;
    this.toggle(from);
    this.toggle(to);
  }

  sendHome(fan: number): void {
    const face = this.faceAt(fan);
    this.homes[suitOfFace(face)] = afterPlay(this.homes[suitOfFace(face)]!, rankOfFace(face));
    this.toggle(fan);
    this.topCells[fan]!--;
    this.toggle(fan);
    this.left--;
  }

  /** How many fans would show a card for a foundation, once this fan's top card had gone to one. */
  playsAfter(fan: number): number {
    const face = this.faceAt(fan);
    const home = this.homes[suitOfFace(face)]!;
    this.homes[suitOfFace(face)] = afterPlay(home, rankOfFace(face));
    let plays = 0;
    for (let other = 0; other < FAN_COUNT; other++) {
      if (this.goesHome(this.faceAt(other, other === fan ? 1 : 0))) plays++;
    }
    this.homes[suitOfFace(face)] = home;
    return plays;
  }

  rotate(): void {
    const { cells, topCells } = this;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      if (this.height(fan) < 2) continue;
      const bottom = fan * FAN_CELLS + 1;
      const face = cells[bottom]!;
      this.toggle(fan);
      for (let cell = bottom; cell < topCells[fan]!; cell++) cells[cell] = cells[cell + 1]!;
      cells[topCells[fan]!] = face;
      this.toggle(fan);
    }
    this.rotations--;
  }

  private toggle(fan: number): void {
    this.showing[this.faceAt(fan)]! ^= 1 << fan;
  }
}

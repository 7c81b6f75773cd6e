import { FAN_CELLS, HOME_PLACE, type Board } from '../board/board';
import { FACE_LIMIT, FAN_COUNT, ROTATION, SUIT_COUNT, suitOfFace, type PackedMove } from '../board/packed';
import { HashSet, zobristHigh, zobristLow } from '../board/zobrist';
import { MAX_SUIT_ROTATIONS, dependsOnOtherSuits } from '../suit/suit-board';
import type { SuitSearch } from '../suit/suit-search';
import type { Component } from '../board/components';

/** The candidates from 0 to `count` that pass a test. Each is tested when it is first needed. */
export class Shortlist {
  readonly kept: number[] = [];
  private tested = 0;

  constructor(
    private readonly count: number,
    private readonly passes: (candidate: number) => boolean,
  ) {}

  get isComplete(): boolean {
    return this.tested === this.count;
  }

  testNext(): void {
    if (this.passes(this.tested)) this.kept.push(this.tested);
    this.tested++;
  }
}

/** What a suit can do next without being lost by itself. Extend its lists only while the suit lies as it did. */
export interface Option {
  readonly component: Component;
  readonly exits: Shortlist;
  /** The arrangements to rotate from. */
  readonly arrangements: Shortlist;
}

/** A suit that is not shown lost within this many boards is passed. */
const SUIT_BOARDS = 300;
const MAX_CACHED = 20_000;
const WORK_PER_HASH = 20;
export const WORK_PER_ROTATION = 40;

/** A search meets the same few layouts of each suit in very many boards, so each layout is judged once. */
export class Options {
  work = 0;
  private readonly hashes = new Int32Array(SUIT_COUNT * 2);
  private readonly keys = new HashSet();
  private cached: Option[] = [];

  /** Without a `suitSearch`, nothing is left out. */
  constructor(
    private readonly board: Board,
    private readonly suitSearch?: SuitSearch,
  ) {}

  /** One for each of the board's components. A suit that lies as it did before gets the same object. */
  of(components: readonly Component[]): Option[] {
    const { board, hashes, keys } = this;
    // With more rotations, the other suits' cards have a say in which arrangements are lost.
    if (board.rotations > MAX_SUIT_ROTATIONS) return components.map((each, suit) => this.judge(each, suit));
    if (keys.size > MAX_CACHED) this.clear();
    this.hashLayouts();
    return components.map((component, suit) => {
      const index = keys.numberOf(hashes[suit * 2]!, hashes[suit * 2 + 1]!);
      return (this.cached[index] ??= this.judge(component, suit));
    });
  }

  clear(): void {
    this.keys.clear();
    this.cached = [];
  }

  /** A suit's layout is its home, the places of its cards, which of them are on top, and the rotations left. */
  private hashLayouts(): void {
    const { hashes } = this;
    const { cells, topCells, homes, rotations } = this.board;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const place = HOME_PLACE + suit + rotations * SUIT_COUNT;
      hashes[suit * 2] = zobristLow(place, homes[suit]!);
      hashes[suit * 2 + 1] = zobristHigh(place, homes[suit]!);
    }
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      for (let cell = topCells[fan]!, mark = FACE_LIMIT; cell > fan * FAN_CELLS; cell--, mark = 0) {
        const at = suitOfFace(cells[cell]!) * 2;
        hashes[at]! ^= zobristLow(cell, cells[cell]! + mark);
        hashes[at + 1]! ^= zobristHigh(cell, cells[cell]! + mark);
      }
    }
    this.work += WORK_PER_HASH;
  }

  private judge(component: Component, suit: number): Option {
    const { exits, size } = component;
    const outlasts = (arrangement: number, move: PackedMove): boolean => {
      const { board } = this;
      const depth = board.depth;
      component.goTo(board, arrangement);
      board.make(move);
      this.work += move === ROTATION ? WORK_PER_ROTATION : (board.depth - depth) * 2;
      const isLost = this.suitSearch?.isLost(board, suit, SUIT_BOARDS);
      board.backTo(depth);
      return !isLost;
    };
    const keepsAll = dependsOnOtherSuits(this.board, suit);
    return {
      component,
      exits: new Shortlist(exits.length / 2, (exit) => outlasts(exits[2 * exit]!, exits[2 * exit + 1]!)),
      arrangements: new Shortlist(size, (arrangement) => keepsAll || outlasts(arrangement, ROTATION)),
    };
  }
}

import { FAN_CELLS, HOME_PLACE, type Board } from '../board/board';
import { FACE_LIMIT, FAN_COUNT, ROTATION, SUIT_COUNT, suitOfFace, type Path } from '../board/packed';
import { HashSet, zobristHigh, zobristLow } from '../board/zobrist';
import { MAX_SUIT_ROTATIONS, dependsOnOtherSuits } from '../suit/suit-board';
import type { SuitSearch } from '../suit/suit-search';
import type { Component } from './components';

/** What a suit can do next without being lost by itself. */
export interface Option {
  readonly successors: readonly Path[];
  /** The arrangements to rotate from. They are sorted out when they are first asked for. */
  readonly arrangements: () => readonly Path[];
}

/** A suit that is not shown lost within this many boards is passed. */
const SUIT_BOARDS = 300;
const MAX_CACHED = 20_000;
const WORK_PER_HASH = 20;
const WORK_PER_ROTATION = 40;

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
    if (keys.size > MAX_CACHED) {
      keys.clear();
      this.cached = [];
    }
    this.hashLayouts();
    return components.map((component, suit) => {
      const [low, high] = [hashes[suit * 2]!, hashes[suit * 2 + 1]!];
      if (keys.add(low, high)) this.cached.push(this.judge(component, suit));
      return this.cached[keys.indexOf(low, high)]!;
    });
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

  private judge({ successors, arrangements }: Component, suit: number): Option {
    let kept: readonly Path[] | undefined;
    return {
      successors: successors.filter((path) => this.outlasts(suit, path)),
      arrangements: () =>
        (kept ??= dependsOnOtherSuits(this.board, suit)
          ? arrangements
          : arrangements.filter((path) => this.outlasts(suit, [...path, ROTATION]))),
    };
  }

  /** Whether the suit may still be finished after these moves. */
  private outlasts(suit: number, path: Path): boolean {
    const { board } = this;
    const depth = board.depth;
    board.follow(path);
    this.work += path.at(-1) === ROTATION ? WORK_PER_ROTATION : path.length * 2;
    const isLost = this.suitSearch?.isLost(board, suit, SUIT_BOARDS);
    board.backTo(depth);
    return !isLost;
  }
}

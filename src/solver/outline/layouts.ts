import type { Position } from '../../engine/position';
import { suitsWithoutAnchor } from '../board/anchors';
import { Board, FAN_CELLS } from '../board/board';
import { Components, type Component } from '../board/components';
import {
  FAN_COUNT,
  NO_FACE,
  ROTATION,
  SUIT_COUNT,
  makeFace,
  sourceOf,
  suitOfFace,
  type Face,
} from '../board/packed';
import { BoardPool } from '../board/pool';
import { HashSet } from '../board/zobrist';
import { MAX_SUIT_ROTATIONS } from '../suit/suit-board';
import type { SuitSearch } from '../suit/suit-search';
import { MAX_LENGTH, OWN, type Lengths } from './outline';

/** One suit's cards, with blanks for the other suits. All the arrangements of a component count as one layout. */
export interface Layout {
  readonly id: number;
  readonly component: Component;
  /** None of its cards is left in the fans. */
  readonly isDone: boolean;
}

/** What the irreversible moves of a layout lead to. */
export interface Exits {
  readonly uncoveringNothing: readonly Layout[];
  /** The others, each with the fan where it uncovers another suit. */
  readonly clearing: readonly { readonly fan: number; readonly layout: Layout }[];
}

/** An arrangement from which the fans may be rotated without losing the suit. */
export interface Departure {
  readonly layout: Layout;
  readonly arrangement: number;
  readonly lengths: Lengths;
}

/** The suit cannot be finished from there. */
export const LOST = 'lost';
/** The suit has more arrangements there than the search may list. */
export const TOO_LARGE = 'tooLarge';
export type Found = Layout | typeof LOST | typeof TOO_LARGE;

/** A suit that is not shown lost within this many boards is passed. */
const SUIT_BOARDS = 100;
const WORK_PER_LAYOUT = 30;
const WORK_PER_ROTATION = 60;
const NO_RANK = 15;

/** The layouts of one suit that a search has met, and the steps between them. Each step is worked out once. */
export class Layouts {
  /** The most arrangements that a new layout may have. */
  maxArrangements = 0;
  private ownWork = 0;
  private readonly board: Board;
  private readonly components: Components;
  private readonly pool = new BoardPool(16);
  private readonly ids = new HashSet();
  private readonly all: (Layout | typeof LOST)[] = [];
  private readonly exits: Exits[] = [];
  private readonly departures: Departure[][] = [];
  private readonly uncovered = new Map<number, Found>();
  /** No card goes on it, and it goes nowhere. */
  private readonly blank: Face;

  constructor(
    private readonly position: Position,
    private readonly suit: number,
    private readonly suitSearch: SuitSearch,
  ) {
    this.board = new Board(position);
    this.components = new Components(this.board);
    this.blank = makeFace((suit + 1) % SUIT_COUNT, NO_RANK);
  }

  get work(): number {
    return this.ownWork + this.components.reversible.work;
  }

  /** How many layouts and arrangements it holds. */
  get size(): { layouts: number; arrangements: number } {
    return { layouts: this.all.length, arrangements: this.components.memberCount };
  }

  first(pattern: readonly string[]): Found {
    // The board may have been used, and a spare slot of the pool is the way to set it back.
    this.pool.save(this.all.length, new Board(this.position));
    this.pool.load(this.all.length, this.board);
    return this.withBlanks(pattern);
  }

  exitsOf(layout: Layout): Exits | typeof TOO_LARGE {
    return this.exits[layout.id] ?? this.findExits(layout);
  }

  /** The layout once the other suits have left the top of a fan. */
  uncover(layout: Layout, fan: number): Found {
    const key = layout.id * FAN_COUNT + fan;
    const known = this.uncovered.get(key);
    if (known) return known;
    this.pool.load(layout.id, this.board);
    this.board.take(fan);
    const found = this.current();
    if (found !== TOO_LARGE) this.uncovered.set(key, found);
    return found;
  }

  departuresOf(layout: Layout): readonly Departure[] {
    return (this.departures[layout.id] ??= this.findDepartures(layout));
  }

  /** `pattern` is that of the fans after the rotation. */
  rotate({ layout, arrangement }: Departure, pattern: readonly string[]): Found {
    this.show(layout, arrangement);
    this.board.make(ROTATION);
    this.ownWork += WORK_PER_ROTATION;
    return this.withBlanks(pattern);
  }

  private show({ id, component }: Layout, arrangement: number): void {
    this.pool.load(id, this.board);
    component.goTo(this.board, arrangement);
  }

  private findExits(layout: Layout): Exits | typeof TOO_LARGE {
    const { board, blank } = this;
    const { exits } = layout.component;
    const fans = new Map<Layout, number | undefined>();
    for (let at = 0; at < exits.length; at += 2) {
      const fan = sourceOf(exits[at + 1]!);
      this.show(layout, exits[at]!);
      board.make(exits[at + 1]!);
      const isClearing = board.top(fan) === blank;
      if (isClearing && this.faces(fan).every((face) => face === blank)) this.empty(fan);
      const found = this.current();
      if (found === TOO_LARGE) return found;
      if (found !== LOST) fans.set(found, isClearing ? fan : undefined);
    }
    return (this.exits[layout.id] = {
      uncoveringNothing: [...fans.keys()].filter((each) => fans.get(each) === undefined),
      clearing: [...fans].flatMap(([each, fan]) => (fan === undefined ? [] : { fan, layout: each })),
    });
  }

  private findDepartures(layout: Layout): Departure[] {
    const { board } = this;
    const departures: Departure[] = [];
    for (let arrangement = 0; arrangement < layout.component.size; arrangement++) {
      this.show(layout, arrangement);
      const lengths = this.topLengths();
      board.make(ROTATION);
      this.ownWork += WORK_PER_ROTATION;
      // With two rotations left the suit search reads the second cards, and a blank may stand for several.
      if (!(board.rotations < MAX_SUIT_ROTATIONS ? this.isLost() : this.lacksAnchor()))
        departures.push({ layout, arrangement, lengths });
    }
    return departures;
  }

  private topLengths(): Lengths {
    const { cells, topCells } = this.board;
    let lengths = 0;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      let length = 0;
      for (let cell = topCells[fan]!; length <= MAX_LENGTH && this.isOwn(cells[cell]!); cell--) length++;
      lengths |= Math.max(0, length - 1) << (2 * fan);
    }
    return lengths;
  }

  /** The layout on the board, once its blanks are those of the pattern. */
  private withBlanks(pattern: readonly string[]): Found {
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const faces = this.faces(fan).slice();
      this.empty(fan);
      let at = 0;
      for (const mark of pattern[fan]!) {
        if (mark !== OWN) this.board.put(fan, this.blank);
        else {
          while (at < faces.length && !this.isOwn(faces[at]!)) at++;
          while (at < faces.length && this.isOwn(faces[at]!)) this.board.put(fan, faces[at++]!);
        }
      }
    }
    return this.current();
  }

  /** The layout on the board. */
  private current(): Found {
    const { board, components, suit } = this;
    this.ownWork += WORK_PER_LAYOUT;
    let component = components.known(suit);
    // Listing the arrangements of a lost suit would be wasted.
    if (!component && this.isLost()) return LOST;
    component ??= components.explore(suit, this.maxArrangements);
    if (!component) return TOO_LARGE;
    const id = this.ids.numberOf(board.low, board.high);
    if (id < this.all.length) return this.all[id]!;
    this.pool.save(id, board);
    return (this.all[id] = this.isLost() ? LOST : { id, component, isDone: !this.hasOwnCard() });
  }

  private isLost(): boolean {
    return (
      (this.board.rotations >= MAX_SUIT_ROTATIONS && this.lacksAnchor()) ||
      this.suitSearch.isLost(this.board, this.suit, SUIT_BOARDS)
    );
  }

  private lacksAnchor(): boolean {
    return (suitsWithoutAnchor(this.board) & (1 << this.suit)) !== 0;
  }

  private isOwn(face: Face): boolean {
    return face !== NO_FACE && suitOfFace(face) === this.suit;
  }

  private hasOwnCard(): boolean {
    for (let fan = 0; fan < FAN_COUNT; fan++)
      if (this.faces(fan).some((face) => face !== this.blank)) return true;
    return false;
  }

  private faces(fan: number): Uint8Array {
    return this.board.cells.subarray(fan * FAN_CELLS + 1, this.board.topCells[fan]! + 1);
  }

  private empty(fan: number): void {
    while (this.board.top(fan) !== NO_FACE) this.board.take(fan);
  }
}

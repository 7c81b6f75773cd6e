import type { Board } from '../board/board';
import { SUIT_COUNT, type Path } from '../board/packed';
import { ReversibleSearch, writeSuitHashes } from '../board/reversible';
import { ABSENT, HashSet } from '../board/zobrist';

/** All that one suit's reversible moves reach, a strongly connected component, as paths from one member. */
export interface Component {
  /** Listed only while a rotation is left. */
  readonly arrangements: Path[];
  /** Each ends in an irreversible move. */
  readonly successors: Path[];
  /** The most cards that reversible moves bring home, and how. */
  gain: number;
  best: Path;
}

const MAX_COMPONENT_SIZE = 20_000;
const MAX_MEMBERS = 480_000;
const MAX_CACHED_MOVES = 150_000;

/** Represents each component by the hash of one member, and remembers the components met lately. */
export class Components {
  readonly reversible: ReversibleSearch;
  /** After `identify`: a hash shared by boards that differ only by reversible moves. */
  low = 0;
  high = 0;
  private readonly suitHashes = new Int32Array(SUIT_COUNT * 2);
  private readonly members = new HashSet();
  /** Low and high half for each of the `members`. */
  private readonly representatives = new Int32Array(2 * (MAX_MEMBERS + MAX_COMPONENT_SIZE + 1));
  private readonly cached = new HashSet();
  private components: Component[] = [];
  private cachedMoves = 0;

  constructor(private readonly board: Board) {
    this.reversible = new ReversibleSearch(board);
  }

  /** False when the components are too large to hold. */
  identify(): boolean {
    const { board, suitHashes, members, representatives } = this;
    writeSuitHashes(board, suitHashes);
    this.low = board.low;
    this.high = board.high;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const low = suitHashes[suit * 2]!;
      const high = suitHashes[suit * 2 + 1]!;
      const index = members.indexOf(low, high);
      if (index === ABSENT) {
        if (members.size > MAX_MEMBERS || !this.register(suit, low, high)) return false;
      } else {
        this.low ^= low ^ representatives[index * 2]!;
        this.high ^= high ^ representatives[index * 2 + 1]!;
      }
    }
    return true;
  }

  /** The four components of the board just identified. */
  current(): Component[] {
    if (this.cachedMoves > MAX_CACHED_MOVES) {
      this.cached.clear();
      this.components = [];
      this.cachedMoves = 0;
    }
    const suits: Component[] = [];
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      // A component met with no rotation left lacks its arrangements, so it is kept apart.
      const low = this.suitHashes[suit * 2]! ^ Math.sign(this.board.rotations);
      const high = this.suitHashes[suit * 2 + 1]!;
      if (this.cached.add(low, high)) this.components.push(this.explore(suit));
      suits.push(this.components[this.cached.indexOf(low, high)]!);
    }
    return suits;
  }

  private register(suit: number, low: number, high: number): boolean {
    const { board, members, representatives } = this;
    const otherLow = board.low ^ low;
    const otherHigh = board.high ^ high;
    return this.reversible.explore(suit, MAX_COMPONENT_SIZE, {
      arrangement: () => {
        if (!members.add(board.low ^ otherLow, board.high ^ otherHigh)) return;
        representatives[members.size * 2 - 2] = low;
        representatives[members.size * 2 - 1] = high;
      },
      irreversible: () => {},
    });
  }

  private explore(suit: number): Component {
    const { board } = this;
    const { depth, left } = board;
    const component: Component = { arrangements: [], successors: [], gain: 0, best: [] };
    const keep = (list: Path[], path: Path): void => {
      list.push(path);
      this.cachedMoves += path.length + 8;
    };
    this.cachedMoves += 32;
    this.reversible.explore(suit, MAX_COMPONENT_SIZE, {
      arrangement: () => {
        if (board.rotations > 0) keep(component.arrangements, board.pathSince(depth));
        if (left - board.left <= component.gain) return;
        component.gain = left - board.left;
        component.best = board.pathSince(depth);
      },
      irreversible: (move) => keep(component.successors, board.pathSince(depth).concat(move)),
    });
    return component;
  }
}

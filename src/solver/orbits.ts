import type { Board } from './board';
import { SUIT_COUNT } from './faces';
import type { Path } from './hops';
import { ABSENT, KeySet } from './keys';
import { Shuffler, writeSuitKeys } from './shuffles';

/** All that one suit's shuffles reach, as paths from one arrangement. */
export interface Orbit {
  /** Listed only while a rotation is left. */
  readonly arrangements: Path[];
  readonly exits: Path[];
  /** The most cards that shuffles bring home, and how. */
  gain: number;
  best: Path;
}

const MAX_ORBIT = 20_000;
const MAX_NAMED = 480_000;
const MAX_CACHED_HOPS = 150_000;

/** Names each orbit by the fingerprint of one member, and remembers the orbits met lately. */
export class Orbits {
  readonly shuffler: Shuffler;
  /** After `identify`: a fingerprint shared by boards that differ only by shuffles. */
  low = 0;
  high = 0;
  private readonly suitKeys = new Int32Array(SUIT_COUNT * 2);
  private readonly named = new KeySet();
  /** Low and high half for each member of `named`. */
  private readonly names = new Int32Array(2 * (MAX_NAMED + MAX_ORBIT + 1));
  private readonly cached = new KeySet();
  private orbits: Orbit[] = [];
  private cachedHops = 0;

  constructor(private readonly board: Board) {
    this.shuffler = new Shuffler(board);
  }

  /** False when the orbits are too large to hold. */
  identify(): boolean {
    const { board, suitKeys, named, names } = this;
    writeSuitKeys(board, suitKeys);
    this.low = board.low;
    this.high = board.high;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const low = suitKeys[suit * 2]!;
      const high = suitKeys[suit * 2 + 1]!;
      const index = named.indexOf(low, high);
      if (index === ABSENT) {
        if (named.size > MAX_NAMED || !this.name(suit, low, high)) return false;
      } else {
        this.low ^= low ^ names[index * 2]!;
        this.high ^= high ^ names[index * 2 + 1]!;
      }
    }
    return true;
  }

  /** The four orbits of the board just identified. */
  current(): Orbit[] {
    if (this.cachedHops > MAX_CACHED_HOPS) {
      this.cached.clear();
      this.orbits = [];
      this.cachedHops = 0;
    }
    const suits: Orbit[] = [];
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      // An orbit met with no rotation left lacks its arrangements, so it is kept apart.
      const low = this.suitKeys[suit * 2]! ^ Math.sign(this.board.rotations);
      const high = this.suitKeys[suit * 2 + 1]!;
      if (this.cached.add(low, high)) this.orbits.push(this.chart(suit));
      suits.push(this.orbits[this.cached.indexOf(low, high)]!);
    }
    return suits;
  }

  private name(suit: number, low: number, high: number): boolean {
    const { board, named, names } = this;
    const otherLow = board.low ^ low;
    const otherHigh = board.high ^ high;
    return this.shuffler.explore(suit, MAX_ORBIT, {
      arrangement: () => {
        if (!named.add(board.low ^ otherLow, board.high ^ otherHigh)) return;
        names[named.size * 2 - 2] = low;
        names[named.size * 2 - 1] = high;
      },
      exit: () => {},
    });
  }

  private chart(suit: number): Orbit {
    const { board } = this;
    const { depth, left } = board;
    const orbit: Orbit = { arrangements: [], exits: [], gain: 0, best: [] };
    const keep = (list: Path[], path: Path): void => {
      list.push(path);
      this.cachedHops += path.length + 8;
    };
    this.cachedHops += 32;
    this.shuffler.explore(suit, MAX_ORBIT, {
      arrangement: () => {
        if (board.rotations > 0) keep(orbit.arrangements, board.pathSince(depth));
        if (left - board.left <= orbit.gain) return;
        orbit.gain = left - board.left;
        orbit.best = board.pathSince(depth);
      },
      exit: (hop) => keep(orbit.exits, board.pathSince(depth).concat(hop)),
    });
    return orbit;
  }
}

import type { Board } from './board';
import { NO_FACE, SUIT_COUNT, areLinked, suitOfFace } from './faces';
import { MET } from './homes';
import { FAN_COUNT, HOME, makeHop, type Hop, type Path } from './hops';
import { ABSENT, KeySet } from './keys';
import { Shuffler, writeSuitKeys, type Visitor } from './shuffles';

const MAX_CACHED = 5000;

/** A way on from a board, with what it added to the cost when it was last weighed, and at which level. */
export interface Way {
  readonly path: Path;
  rise: number;
  weighedAt: number;
}

export const wayOf = (path: Path): Way => ({ path, rise: 0, weighedAt: -1_000_000 });

function hopOff(board: Board, from: number): Hop | undefined {
  const face = board.top(from);
  if (board.goesHome(face)) return makeHop(face, from, HOME);
  for (let to = 0; to < FAN_COUNT; to++) if (areLinked(face, board.top(to))) return makeHop(face, from, to);
  return undefined;
}

/** The beam's moves: for each exit, the shortest shuffle that opens it. Most boards share their suits. */
export class Exits implements Visitor {
  readonly shuffler: Shuffler;
  private readonly suitKeys = new Int32Array(SUIT_COUNT * 2);
  private readonly cached = new KeySet();
  private readonly lists: Way[][] = [];
  private found: Way[] = [];

  /** `reach` is how many arrangements of a suit to try. */
  constructor(
    private readonly board: Board,
    readonly reach: number,
  ) {
    this.shuffler = new Shuffler(board);
  }

  /** Call this before `of`, with a board whose trail is empty. */
  survey(): void {
    writeSuitKeys(this.board, this.suitKeys);
  }

  of(suit: number): readonly Way[] {
    const low = this.suitKeys[suit * 2]!;
    const high = this.suitKeys[suit * 2 + 1]!;
    const index = this.cached.indexOf(low, high);
    if (index !== ABSENT) return this.lists[index]!;
    if (this.cached.size === MAX_CACHED) this.cached.clear();
    this.found = this.lists[this.cached.size] = [];
    this.cached.add(low, high);
    if (!this.shuffler.explore(suit, this.reach, this)) this.digOut(suit);
    return this.found;
  }

  exit(hop: Hop): void {
    for (const { path } of this.found) if (path[path.length - 1] === hop) return;
    const path = this.board.pathSince(0);
    path.push(hop);
    this.found.push(wayOf(path));
  }

  /** A long run takes more shuffles than are tried, so each is also moved off card by card, home if it can go. */
  private digOut(suit: number): void {
    const { board } = this;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      if (!board.isLoose(fan) || suitOfFace(board.top(fan)) !== suit) continue;
      let hop = hopOff(board, fan);
      for (; hop !== undefined && board.isLoose(fan); hop = hopOff(board, fan)) board.make(hop);
      if (hop !== undefined) this.exit(hop);
      this.shuffler.work += 2 + board.depth;
      board.backTo(0);
    }
  }
}

/** Plays home the cards that could come back. Met foundations wait: they take any card at any time. */
export function settle(board: Board): void {
  for (let before = -1; before !== board.depth;) {
    before = board.depth;
    for (let fan = 0; fan < FAN_COUNT; fan++) {
      const face = board.top(fan);
      if (face === NO_FACE || !board.isLoose(fan) || !board.goesHome(face)) continue;
      if (board.homes[suitOfFace(face)] !== MET) board.make(makeHop(face, fan, HOME));
    }
  }
}

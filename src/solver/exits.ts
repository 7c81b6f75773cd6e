import type { Board } from './board';
import { NO_FACE, SUIT_COUNT, suitOfFace } from './faces';
import { MET } from './homes';
import { FAN_COUNT, HOME, makeHop, type Hop, type Path } from './hops';
import { ABSENT, KeySet } from './keys';
import { Shuffler, writeSuitKeys, type Visitor } from './shuffles';

const MAX_CACHED = 50_000;

/** The beam's moves: for each exit, the shortest shuffle that opens it. Most boards share their suits. */
export class Exits implements Visitor {
  readonly shuffler: Shuffler;
  private readonly suitKeys = new Int32Array(SUIT_COUNT * 2);
  private readonly cached = new KeySet();
  private readonly lists: Path[][] = [];
  private found: Path[] = [];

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

  of(suit: number): readonly Path[] {
    const low = this.suitKeys[suit * 2]!;
    const high = this.suitKeys[suit * 2 + 1]!;
    const index = this.cached.indexOf(low, high);
    if (index !== ABSENT) return this.lists[index]!;
    if (this.cached.size === MAX_CACHED) this.cached.clear();
    this.found = this.lists[this.cached.size] = [];
    this.cached.add(low, high);
    this.shuffler.explore(suit, this.reach, this);
    return this.found;
  }

  exit(hop: Hop): void {
    for (const path of this.found) if (path[path.length - 1] === hop) return;
    const path = this.board.pathSince(0);
    path.push(hop);
    this.found.push(path);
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

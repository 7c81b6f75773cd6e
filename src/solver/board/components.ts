import type { Board } from './board';
import { doubled } from './doubled';
import { SUIT_COUNT, type PackedMove } from './packed';
import { ReversibleSearch, reverseOf, writeSuitHashes } from './reversible';
import { ABSENT, HashSet } from './zobrist';

const MOVE_BITS = 16;
/** An arrangement's number must fit beside a move in 32 bits. */
const MAX_COMPONENT_SIZE = 2 ** (32 - MOVE_BITS);

/** All that one suit's reversible moves reach, a strongly connected component, as a tree of its arrangements. */
export class Component {
  readonly size: number;
  /** The irreversible moves, each after the number of an arrangement that allows it. */
  readonly exits: readonly number[];
  /** The arrangement with the most cards home, and how many more those are than in the first. */
  readonly best: number = 0;
  readonly gain: number;
  /** For each arrangement, its parent and, in the low bits, the move from there. */
  private readonly tree: number[];

  /** `firstMember` is the number of its first arrangement among those of all components. */
  constructor(
    search: ReversibleSearch,
    readonly firstMember: number,
  ) {
    this.size = search.count;
    this.exits = search.exits.slice();
    this.tree = new Array<number>(this.size);
    for (let each = 0; each < this.size; each++) {
      this.tree[each] = (search.parentOf(each) << MOVE_BITS) | search.moveTo(each);
      if (search.gainOf(each) > search.gainOf(this.best)) this.best = each;
    }
    this.gain = search.gainOf(this.best);
  }

  /** Takes the board from the first arrangement to this one. */
  goTo(board: Board, arrangement: number): void {
    if (arrangement === 0) return;
    this.goTo(board, this.parentOf(arrangement));
    board.make(this.moveTo(arrangement));
  }

  returnFrom(board: Board, arrangement: number): void {
    for (let at = arrangement; at !== 0; at = this.parentOf(at)) board.make(reverseOf(this.moveTo(at)));
  }

  private parentOf(arrangement: number): number {
    return this.tree[arrangement]! >>> MOVE_BITS;
  }

  private moveTo(arrangement: number): PackedMove {
    return this.tree[arrangement]! & ((1 << MOVE_BITS) - 1);
  }
}

/** Remembers the components met lately, and gives all the boards that differ only by reversible moves one form. */
export class Components {
  readonly reversible: ReversibleSearch;
  private readonly suitHashes = new Int32Array(SUIT_COUNT * 2);
  private readonly members = new HashSet();
  private all: Component[] = [];
  /** For each of the `members`, where its component is in that list. */
  private owners = new Int32Array(64);

  constructor(private readonly board: Board) {
    this.reversible = new ReversibleSearch(board);
  }

  get memberCount(): number {
    return this.members.size;
  }

  /** A board may get another form afterwards, and so be searched again. */
  clear(): void {
    this.members.clear();
    this.all = [];
  }

  /** The suit's component, if it has been met. The suit is then moved to its first arrangement. */
  known(suit: number): Component | undefined {
    const { board, suitHashes } = this;
    writeSuitHashes(board, suitHashes);
    return this.enter(suit);
  }

  /** The four components, with each suit moved to the first arrangement. Nothing if one is too large. */
  normalise(): Component[] | undefined {
    writeSuitHashes(this.board, this.suitHashes);
    const suits: Component[] = [];
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const component = this.enter(suit) ?? this.explore(suit, MAX_COMPONENT_SIZE);
      if (!component) return undefined;
      suits.push(component);
    }
    return suits;
  }

  /** Lists a component that has not been met, with the board as its first arrangement. */
  explore(suit: number, limit: number): Component | undefined {
    const { reversible, members, all } = this;
    if (!reversible.explore(suit, Math.min(limit, MAX_COMPONENT_SIZE))) return undefined;
    const component = new Component(reversible, members.size);
    for (let each = 0; each < component.size; each++) reversible.addHashOf(each, members);
    while (this.owners.length < members.size) this.owners = doubled(this.owners);
    this.owners.fill(all.length, component.firstMember, members.size);
    all.push(component);
    return component;
  }

  private enter(suit: number): Component | undefined {
    const member = this.members.indexOf(this.suitHashes[suit * 2]!, this.suitHashes[suit * 2 + 1]!);
    if (member === ABSENT) return undefined;
    const component = this.all[this.owners[member]!]!;
    component.returnFrom(this.board, member - component.firstMember);
    return component;
  }
}

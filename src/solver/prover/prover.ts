import type { Position } from '../../engine/position';
import { deadlockedSuits } from '../board/anchors';
import { Board } from '../board/board';
import { ROTATION, SUIT_COUNT, type Path } from '../board/packed';
import { HashSet } from '../board/zobrist';
import { Meter, SLICE, type Search } from '../search';
import { SuitSearch } from '../suit/suit-search';
import { Components } from '../board/components';
import { Options, WORK_PER_ROTATION, type Option, type Shortlist } from './options';

/** A path to the goal, proof that there is none, or neither. */
export type Outcome = Path | 'impossible' | 'unknown';

const MAX_SEEN = 750_000;
const MAX_MEMBERS = 320_000;
const WORK_PER_BOARD = 12;

/**
 * A complete depth-first search for a board with at most `goal` cards in the fans. Boards that differ
 * only by reversible moves count as one. docs/proofs.md argues each rule that leaves a board out.
 */
class Prover {
  private readonly board: Board;
  private readonly components: Components;
  private readonly options: Options;
  private readonly seen = new HashSet();
  private ownWork: number;
  private nextPause = SLICE;

  constructor(
    position: Position,
    private readonly goal: number,
    private readonly suitSearch: SuitSearch,
  ) {
    this.ownWork = -suitSearch.work;
    this.board = new Board(position);
    this.components = new Components(this.board);
    this.options = new Options(this.board, goal === 0 ? suitSearch : undefined);
  }

  /**
   * Nothing when the goal cannot be reached from here, or the board has been searched already. `before` are the
   * options of the board where `lastSuit` moved. Those of the suits before it have been tried there in vain.
   */
  *visit(lastSuit = 0, before: readonly Option[] = []): Search<Outcome | undefined> {
    const { board, components } = this;
    this.ownWork += WORK_PER_BOARD;
    if (this.isPauseDue()) yield this.work;
    if (this.goal === 0 && deadlockedSuits(board)) return undefined;
    if (components.memberCount > MAX_MEMBERS) {
      components.clear();
      this.options.clear();
    }
    const suits = components.normalise();
    if (!suits || this.seen.size >= MAX_SEEN) return 'unknown';
    if (!this.seen.add(board.low, board.high)) return undefined;
    if (suits.reduce((left, { gain }) => left - gain, board.left) <= this.goal) {
      for (const component of suits) component.goTo(board, component.best);
      return board.pathSince(0);
    }
    const depth = board.depth;
    const options = this.options.of(suits);
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (suit < lastSuit && options[suit] === before[suit]) continue;
      const { component, exits } = options[suit]!;
      for (let i = 0; i < exits.kept.length || (!exits.isComplete && (yield* this.extend(exits))); i++) {
        component.goTo(board, component.exits[2 * exits.kept[i]!]!);
        board.make(component.exits[2 * exits.kept[i]! + 1]!);
        this.ownWork += (board.depth - depth) * 2;
        const outcome = yield* this.visit(suit, options);
        if (outcome) return outcome;
        board.backTo(depth);
      }
    }
    if (board.rotations === 0) return undefined;
    if (options.some(({ arrangements }) => arrangements.isComplete && arrangements.kept.length === 0))
      return undefined;
    // A suit with few arrangements is soonest found to have none worth rotating from.
    for (const { arrangements } of [...options].sort((a, b) => a.component.size - b.component.size))
      if (arrangements.kept.length === 0 && !(yield* this.extend(arrangements))) return undefined;
    return yield* this.rotateEach(options, 0);
  }

  /** A rotation buries the top runs, so it must be tried from every arrangement of every suit. */
  private *rotateEach(options: readonly Option[], suit: number): Search<Outcome | undefined> {
    const { board } = this;
    const depth = board.depth;
    const isLast = suit === SUIT_COUNT - 1;
    const { component, arrangements: list } = options[suit]!;
    for (let i = 0; i < list.kept.length || (!list.isComplete && (yield* this.extend(list))); i++) {
      component.goTo(board, list.kept[i]!);
      if (isLast) board.make(ROTATION);
      this.ownWork += WORK_PER_ROTATION;
      const outcome = yield* isLast ? this.visit() : this.rotateEach(options, suit + 1);
      if (outcome) return outcome;
      board.backTo(depth);
    }
    return undefined;
  }

  /** Whether the list could be given one more entry. */
  private *extend(list: Shortlist): Search<boolean> {
    const before = list.kept.length;
    while (list.kept.length === before && !list.isComplete) {
      list.testNext();
      if (this.isPauseDue()) yield this.work;
    }
    return list.kept.length > before;
  }

  private get work(): number {
    return this.ownWork + this.components.reversible.work + this.options.work + this.suitSearch.work;
  }

  private isPauseDue(): boolean {
    if (this.work < this.nextPause) return false;
    this.nextPause = this.work + SLICE;
    return true;
  }
}

export function* proving(position: Position, goal: number): Search<Outcome> {
  const meter = new Meter();
  const suitSearch = new SuitSearch();
  const board = new Board(position);
  for (let suit = 0; goal === 0 && suit < SUIT_COUNT; suit++)
    if (yield* meter.run(suitSearch.provingLost(board, suit))) return 'impossible';
  return (yield* meter.run(new Prover(position, goal, suitSearch).visit())) ?? 'impossible';
}

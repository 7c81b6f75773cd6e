import type { Position } from '../../engine/position';
import { deadlockedSuits } from '../board/anchors';
import { Board } from '../board/board';
import { ROTATION, SUIT_COUNT, type Path } from '../board/packed';
import { HashSet } from '../board/zobrist';
import { Meter, SLICE, type Search } from '../search';
import { SuitSearch } from '../suit/suit-search';
import { Components } from './components';
import { Options, type Option } from './options';

/** A path to the goal, proof that there is none, or neither. */
export type Outcome = Path | 'impossible' | 'unknown';

const MAX_SEEN = 1_000_000;
const WORK_PER_BOARD = 12;
const WORK_PER_ROTATION = 40;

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
    const work =
      (this.ownWork += WORK_PER_BOARD) +
      components.reversible.work +
      this.options.work +
      this.suitSearch.work;
    if (work >= this.nextPause) {
      this.nextPause = work + SLICE;
      yield work;
    }
    if (this.goal === 0 && deadlockedSuits(board)) return undefined;
    if (this.seen.size >= MAX_SEEN || !components.identify()) return 'unknown';
    if (!this.seen.add(components.low, components.high)) return undefined;
    const suits = components.current();
    if (suits.reduce((left, { gain }) => left - gain, board.left) <= this.goal) {
      return [...board.pathSince(0), ...suits.flatMap(({ best }) => best)];
    }
    const depth = board.depth;
    const options = this.options.of(suits);
    for (const [suit, option] of options.entries()) {
      if (suit < lastSuit && option === before[suit]) continue;
      for (const path of option.successors) {
        board.follow(path);
        this.ownWork += path.length * 2;
        const outcome = yield* this.visit(suit, options);
        if (outcome) return outcome;
        board.backTo(depth);
      }
    }
    if (board.rotations === 0 || options.some(({ arrangements }) => arrangements().length === 0))
      return undefined;
    return yield* this.rotateEach(
      options.map(({ arrangements }) => arrangements()),
      0,
    );
  }

  /** A rotation buries the top runs, so it must be tried from every arrangement of every suit. */
  private *rotateEach(choices: readonly (readonly Path[])[], suit: number): Search<Outcome | undefined> {
    const { board } = this;
    const depth = board.depth;
    for (const path of choices[suit]!) {
      const isLast = suit === SUIT_COUNT - 1;
      board.follow(path);
      if (isLast) board.make(ROTATION);
      this.ownWork += WORK_PER_ROTATION;
      const outcome = yield* isLast ? this.visit() : this.rotateEach(choices, suit + 1);
      if (outcome) return outcome;
      board.backTo(depth);
    }
    return undefined;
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

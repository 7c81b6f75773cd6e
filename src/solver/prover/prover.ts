import type { Position } from '../../engine/position';
import { suitWithoutAnchor } from '../board/anchors';
import { Board } from '../board/board';
import { ROTATION, SUIT_COUNT, type Path } from '../board/packed';
import { HashSet } from '../board/zobrist';
import { SLICE, type Search } from '../search';
import { Components, type Component } from './components';

/** A path to the goal, proof that there is none, or neither. */
export type Outcome = Path | 'impossible' | 'unknown';

const MAX_SEEN = 1_000_000;
const WORK_PER_BOARD = 12;
const WORK_PER_ROTATION = 40;

/**
 * A complete depth-first search for a board with at most `goal` cards in the fans. Boards that differ
 * only by reversible moves count as one.
 */
class Prover {
  private readonly board: Board;
  private readonly components: Components;
  private readonly seen = new HashSet();
  private ownWork = 0;
  private nextPause = SLICE;

  constructor(
    position: Position,
    private readonly goal: number,
  ) {
    this.board = new Board(position);
    this.components = new Components(this.board);
  }

  /** Nothing when the goal cannot be reached from here, or the board has been searched already. */
  *visit(): Search<Outcome | undefined> {
    const { board, components } = this;
    const work = (this.ownWork += WORK_PER_BOARD) + components.reversible.work;
    if (work >= this.nextPause) {
      this.nextPause = work + SLICE;
      yield work;
    }
    if (this.goal === 0 && suitWithoutAnchor(board)) return undefined;
    if (this.seen.size >= MAX_SEEN || !components.identify()) return 'unknown';
    if (!this.seen.add(components.low, components.high)) return undefined;
    const suits = components.current();
    if (suits.reduce((left, { gain }) => left - gain, board.left) <= this.goal) {
      return [...board.pathSince(0), ...suits.flatMap(({ best }) => best)];
    }
    const depth = board.depth;
    for (const { successors } of suits) {
      for (const path of successors) {
        board.follow(path);
        this.ownWork += path.length * 2;
        const outcome = yield* this.visit();
        if (outcome) return outcome;
        board.backTo(depth);
      }
    }
    return board.rotations > 0 ? yield* this.rotateEach(suits, 0) : undefined;
  }

  /** A rotation buries the top runs, so it must be tried from every arrangement of every suit. */
  private *rotateEach(suits: readonly Component[], suit: number): Search<Outcome | undefined> {
    const { board } = this;
    const depth = board.depth;
    for (const path of suits[suit]!.arrangements) {
      const isLast = suit === SUIT_COUNT - 1;
      board.follow(path);
      if (isLast) board.make(ROTATION);
      this.ownWork += WORK_PER_ROTATION;
      const outcome = yield* isLast ? this.visit() : this.rotateEach(suits, suit + 1);
      if (outcome) return outcome;
      board.backTo(depth);
    }
    return undefined;
  }
}

export function* proving(position: Position, goal: number): Search<Outcome> {
  return (yield* new Prover(position, goal).visit()) ?? 'impossible';
}

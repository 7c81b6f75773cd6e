import type { Position } from '../engine/position';
import { suitAdrift } from './anchors';
import { Board } from './board';
import { SUIT_COUNT } from './faces';
import { TURN, type Path } from './hops';
import { KeySet } from './keys';
import { Orbits, type Orbit } from './orbits';
import { SLICE, type Search } from './search';

/** A path to the goal, proof that there is none, or neither. */
export type Outcome = Path | 'impossible' | 'unknown';

const MAX_SEEN = 1_000_000;
const WORK_PER_BOARD = 12;
const WORK_PER_TURN = 40;

/**
 * A complete depth-first search for a board with at most `goal` cards in the fans. Boards that differ
 * only by shuffles count as one.
 */
class Prover {
  private readonly board: Board;
  private readonly orbits: Orbits;
  private readonly seen = new KeySet();
  private ownWork = 0;
  private nextPause = SLICE;

  constructor(
    position: Position,
    private readonly goal: number,
  ) {
    this.board = new Board(position);
    this.orbits = new Orbits(this.board);
  }

  /** Nothing when the goal cannot be reached from here, or the board has been searched already. */
  *visit(): Search<Outcome | undefined> {
    const { board, orbits } = this;
    const work = (this.ownWork += WORK_PER_BOARD) + orbits.shuffler.work;
    if (work >= this.nextPause) {
      this.nextPause = work + SLICE;
      yield work;
    }
    if (this.goal === 0 && suitAdrift(board)) return undefined;
    if (this.seen.size >= MAX_SEEN || !orbits.identify()) return 'unknown';
    if (!this.seen.add(orbits.low, orbits.high)) return undefined;
    const suits = orbits.current();
    if (suits.reduce((left, { gain }) => left - gain, board.left) <= this.goal) {
      return [...board.pathSince(0), ...suits.flatMap(({ best }) => best)];
    }
    const depth = board.depth;
    for (const { exits } of suits) {
      for (const path of exits) {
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
  private *rotateEach(suits: readonly Orbit[], suit: number): Search<Outcome | undefined> {
    const { board } = this;
    const depth = board.depth;
    for (const path of suits[suit]!.arrangements) {
      const isLast = suit === SUIT_COUNT - 1;
      board.follow(path);
      if (isLast) board.make(TURN);
      this.ownWork += WORK_PER_TURN;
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

import { cardsMovedBy } from '../../engine/action';
import type { Move, Step } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { playAll } from '../../engine/rules';
import { costOf } from '../beam/cost';
import { MOVE_COST } from '../beam/layout';
import { Successors } from '../beam/successors';
import { deadlockedSuits } from '../board/anchors';
import { Board } from '../board/board';
import { ROTATION, SUIT_COUNT, faceOfCard, faceOfMove, suitOfFace, type Path } from '../board/packed';
import { reverseOf } from '../board/reversible';
import { shorten } from '../board/shorten';
import { toMoves } from '../board/to-moves';
import { toPath } from '../board/to-path';
import { HashSet } from '../board/zobrist';
import { Meter, WORK_PER_MS, type Search } from '../search';

/** A winning line of a position, and a step that was made there instead. */
export interface MendRequest {
  readonly position: Position;
  readonly line: readonly Move[];
  readonly step: Step;
}

const MAX_WORK = 25 * WORK_PER_MS;
const MAX_ARRANGEMENTS = 200;
const WORK_PER_BOARD = 100;

/** A depth-first search of the `free` suits. Each other suit keeps to its moves in a known win. */
class Mender {
  private readonly successors: Successors;
  private readonly seen = new HashSet();
  /** Each suit's moves with the rotations between them. A free suit has none. */
  private readonly scripts: Path[];

  constructor(
    private readonly board: Board,
    win: Path,
    private readonly free: readonly number[],
  ) {
    this.successors = new Successors(board, MAX_ARRANGEMENTS);
    this.scripts = Array.from({ length: SUIT_COUNT }, (_, suit) =>
      free.includes(suit)
        ? []
        : win.filter((move) => move === ROTATION || suitOfFace(faceOfMove(move)) === suit),
    );
  }

  /** Tries each path from the board, the most promising first. `done` counts the moves made of each script. */
  *tryEach(paths: readonly Path[], done: readonly number[]): Search<Path | undefined> {
    const { board, seen } = this;
    const depth = board.depth;
    const children = [];
    for (const path of paths) {
      board.follow(path);
      const next = this.followScripts(done.map((count) => count + Number(path[0] === ROTATION)));
      if (board.left === 0) return board.pathSince(0);
      if (seen.add(board.low, board.high) && !deadlockedSuits(board))
        children.push({ path: board.pathSince(depth), next, cost: costOf(board) + MOVE_COST * board.depth });
      board.backTo(depth);
    }
    for (const { path, next } of children.sort((a, b) => a.cost - b.cost)) {
      yield seen.size * WORK_PER_BOARD + this.successors.reversible.work;
      board.follow(path);
      const found = yield* this.tryEach(this.pathsOn(next), next);
      if (found) return found;
      board.backTo(depth);
    }
    return undefined;
  }

  private pathsOn(done: readonly number[]): Path[] {
    const { board, successors, scripts } = this;
    successors.prepare();
    const paths = this.free.flatMap((suit) => successors.of(suit)).map(({ path }) => path);
    const isRotationNext = scripts.every((script, suit) => (script[done[suit]!] ?? ROTATION) === ROTATION);
    return board.rotations > 0 && isRotationNext ? [...paths, [ROTATION]] : paths;
  }

  /** A scripted move can only uncover a card of a free suit, so it is made as soon as it can be. */
  private followScripts(done: number[]): number[] {
    const { board } = this;
    for (let before = -1; before !== board.depth;) {
      before = board.depth;
      for (const [suit, script] of this.scripts.entries()) {
        const move = script[done[suit]!] ?? ROTATION;
        if (move === ROTATION || !board.allows(move)) continue;
        board.make(move);
        done[suit]!++;
      }
    }
    return done;
  }
}

/** The moves that take a step back, if the board after it allows them. */
function takingBack(board: Board, step: Path): Path | undefined {
  for (const move of step.map(reverseOf).reverse()) {
    if (!board.allows(move)) return undefined;
    board.make(move);
  }
  return board.pathSince(0);
}

/** A winning line for the position after the step. A step moves one suit, so only that suit is searched anew. */
export function* mending({ position, line, step }: MendRequest): Search<readonly Move[] | undefined> {
  const after = playAll(position, step);
  if (after.rotations !== position.rotations) return undefined;
  const free = new Set(cardsMovedBy(position, step).map((card) => suitOfFace(faceOfCard(card))));
  const win = toPath(position, line);
  const mender = new Mender(new Board(after), win, [...free]);
  const found = yield* new Meter().run(mender.tryEach([[]], new Array<number>(SUIT_COUNT).fill(0)), MAX_WORK);
  const path = found ?? takingBack(new Board(after), toPath(position, step))?.concat(win);
  return path && toMoves(after, shorten(after, path));
}

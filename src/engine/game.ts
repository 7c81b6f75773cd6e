import type { Move, Step } from './moves';
import type { Position } from './position';
import { playAll, unplay } from './rules';

const STRIDE = 32;

type Checkpoint = Pick<Game, 'position' | 'moveCount'>;

/** A start, the steps from it and a cursor: steps before the cursor are played, the rest can be redone. */
export interface Game {
  readonly deal?: number;
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly cursor: number;
  /** The position and the number of single moves at the cursor, kept so that no move costs a replay. */
  readonly position: Position;
  readonly moveCount: number;
  /** Those two again for every `STRIDE`th cursor, so that a jump costs the same however long the game is. */
  readonly checkpoints: readonly Checkpoint[];
  /** The cursor that a restart left, until the cursor moves again. */
  readonly restartedFrom?: number;
}

export const newGame = (start: Position, deal?: number): Game => ({
  deal,
  start,
  steps: [],
  cursor: 0,
  position: start,
  moveCount: 0,
  checkpoints: [{ position: start, moveCount: 0 }],
});

export const checkpointBefore = (game: Game, cursor: number): Checkpoint =>
  game.checkpoints[Math.floor(cursor / STRIDE)]!;

function after({ position, moveCount }: Checkpoint, steps: readonly Step[]): Checkpoint {
  const moves = steps.flat();
  return { position: playAll(position, moves), moveCount: moveCount + moves.length };
}

function pointAt(game: Game, cursor: number): Checkpoint {
  const { steps } = game;
  if (Math.abs(cursor - game.cursor) > STRIDE)
    return after(checkpointBefore(game, cursor), steps.slice(cursor - (cursor % STRIDE), cursor));
  if (cursor > game.cursor) return after(game, steps.slice(game.cursor, cursor));
  const moves = steps.slice(cursor, game.cursor).flat();
  return { position: moves.reduceRight(unplay, game.position), moveCount: game.moveCount - moves.length };
}

function movedTo(game: Game, cursor: number, point: Checkpoint): Game {
  const moved = { ...game, ...point, cursor };
  delete moved.restartedFrom;
  return moved;
}

/** The game with its cursor after `target` steps, or at the nearer end. */
export function seek(game: Game, target: number): Game {
  const cursor = Math.max(0, Math.min(game.steps.length, target));
  return cursor === game.cursor ? game : movedTo(game, cursor, pointAt(game, cursor));
}

/** Plays steps at the cursor, in place of those that could be redone. Throws on an illegal move. */
export function advance(game: Game, added: readonly Step[]): Game {
  const steps = game.steps.slice(0, game.cursor).concat(added);
  const checkpoints = game.checkpoints.slice(0, Math.floor(game.cursor / STRIDE) + 1);
  let point: Checkpoint = { position: game.position, moveCount: game.moveCount };
  for (let cursor = game.cursor; cursor < steps.length;) {
    const next = checkpoints.length * STRIDE;
    point = after(point, steps.slice(cursor, next));
    cursor = next;
    if (next <= steps.length) checkpoints.push(point);
  }
  return movedTo({ ...game, steps, checkpoints }, steps.length, point);
}

export const restart = (game: Game): Game =>
  game.cursor === 0 ? game : { ...seek(game, 0), restartedFrom: game.cursor };
export const undo = (game: Game): Game => seek(game, game.restartedFrom ?? game.cursor - 1);
export const redo = (game: Game): Game => seek(game, game.cursor + 1);
export const canUndo = (game: Game): boolean => game.cursor > 0 || game.restartedFrom !== undefined;
export const canRedo = (game: Game): boolean => game.cursor < game.steps.length;
export const playedMoves = (game: Game): Move[] => game.steps.slice(0, game.cursor).flat();
export const rotationsUsed = (game: Game): number => game.start.rotations - game.position.rotations;

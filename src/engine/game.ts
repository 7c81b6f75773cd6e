import type { Move, Step } from './moves';
import type { Position } from './position';
import { playAll, unplay } from './rules';

/** A start, the steps from it and a cursor: steps before the cursor are played, the rest can be redone. */
export interface Game {
  readonly deal?: number;
  readonly start: Position;
  readonly steps: readonly Step[];
  readonly cursor: number;
  /** The position and the number of single moves at the cursor, kept so that no move costs a replay. */
  readonly position: Position;
  readonly moveCount: number;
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
});

/** The game with its cursor after `target` steps, or at the nearer end. */
export function seek(from: Game, target: number): Game {
  const cursor = Math.max(0, Math.min(from.steps.length, target));
  if (cursor === from.cursor) return from;
  const game = { ...from };
  delete game.restartedFrom;
  if (cursor > game.cursor) {
    const moves = game.steps.slice(game.cursor, cursor).flat();
    const position = playAll(game.position, moves);
    return { ...game, cursor, position, moveCount: game.moveCount + moves.length };
  }
  const moves = game.steps.slice(cursor, game.cursor).flat();
  const position = moves.reduceRight(unplay, game.position);
  return { ...game, cursor, position, moveCount: game.moveCount - moves.length };
}

/** Plays steps at the cursor, in place of those that could be redone. Throws on an illegal move. */
export function advance(game: Game, steps: readonly Step[]): Game {
  const all = game.steps.slice(0, game.cursor).concat(steps);
  return seek({ ...game, steps: all }, all.length);
}

export const restart = (game: Game): Game =>
  game.cursor === 0 ? game : { ...seek(game, 0), restartedFrom: game.cursor };
export const undo = (game: Game): Game => seek(game, game.restartedFrom ?? game.cursor - 1);
export const redo = (game: Game): Game => seek(game, game.cursor + 1);
export const canUndo = (game: Game): boolean => game.cursor > 0 || game.restartedFrom !== undefined;
export const canRedo = (game: Game): boolean => game.cursor < game.steps.length;
export const playedMoves = (game: Game): Move[] => game.steps.slice(0, game.cursor).flat();
export const rotationsUsed = (game: Game): number => game.start.rotations - game.position.rotations;

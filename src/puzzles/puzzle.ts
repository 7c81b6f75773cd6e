import type { Card } from '../engine/cards';
import type { Step } from '../engine/moves';
import type { Position } from '../engine/position';

/** Each kind with its count of puzzles, in the order of their numbers. A number means the same puzzle for ever. */
export const KINDS = { win: 1000, home: 1500, rotation: 500 } as const;
export type Kind = keyof typeof KINDS;

export const PUZZLE_COUNT = KINDS.win + KINDS.home + KINDS.rotation;

export const THEMES = [
  'dig',
  'makeRoom',
  'split',
  'twoPlaces',
  'link',
  'openFan',
  'rotation',
  'slide',
  'takeBack',
  'anchor',
] as const;
export type Theme = (typeof THEMES)[number];

export interface PuzzleInfo {
  readonly number: number;
  readonly kind: Kind;
  readonly theme: Theme;
  readonly rating: number;
}

export interface Puzzle extends PuzzleInfo {
  readonly start: Position;
  /** The known solution, a gesture each. */
  readonly steps: readonly Step[];
  /** In a puzzle to win, the card that its theme was checked for, as either twin. */
  readonly keyCard?: Card;
}

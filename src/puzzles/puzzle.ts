import type { Card } from '../engine/cards';
import type { Position } from '../engine/position';

export const THEMES = ['twoPlaces', 'link', 'openFan', 'rotation', 'slide', 'takeBack', 'anchor'] as const;
export type Theme = (typeof THEMES)[number];

/** Levels run from 1 to this. */
export const LEVELS = 5;

export interface PuzzleInfo {
  /** From 1. It means the same puzzle for ever. */
  readonly number: number;
  readonly theme: Theme;
  readonly level: number;
}

export interface Puzzle extends PuzzleInfo {
  readonly start: Position;
  /** The card that the theme was checked for, as either twin. A rotation that must be prepared has none. */
  readonly keyCard?: Card;
}

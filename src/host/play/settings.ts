import type { Difficulty } from '../../engine/verdict';
import type { Options } from '../../protocol/snapshot';

export interface Settings extends Options {
  readonly deals: 'winnable' | 'random';
  readonly difficulty: Difficulty | 'any';
  readonly rotations: number;
  readonly liveVerdict: boolean;
}

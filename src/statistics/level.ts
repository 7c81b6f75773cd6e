import { DIFFICULTIES, type Difficulty } from '../engine/verdict';
import type { DealResult } from './outcome';

const WINS_TO_RISE = 3;
const LOSSES_TO_FALL = 2;

export interface GradedResult {
  readonly difficulty?: Difficulty;
  readonly outcome: DealResult['outcome'];
}

/**
 * The grade that suits a player with these results, the oldest first. It starts at Easy, rises after a few
 * wins in a row, and falls after deals left unwon. A win with help or below the level, and a loss above it, say nothing.
 */
export function levelAfter(results: readonly GradedResult[]): Difficulty {
  let [level, wins, losses] = [0, 0, 0];
  for (const { difficulty, outcome } of results) {
    if (!difficulty) continue;
    const grade = DIFFICULTIES.indexOf(difficulty);
    if (outcome === 'won' && grade >= level) [wins, losses] = [wins + 1, 0];
    if (outcome === 'unfinished' && grade <= level) [wins, losses] = [0, losses + 1];
    if (wins === WINS_TO_RISE) [level, wins] = [Math.min(level + 1, DIFFICULTIES.length - 1), 0];
    if (losses === LOSSES_TO_FALL) [level, losses] = [Math.max(level - 1, 0), 0];
  }
  return DIFFICULTIES[level]!;
}

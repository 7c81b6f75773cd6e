import type { PuzzleInfo } from '../puzzles/puzzle';
import type { PuzzleAttempt } from '../statistics/attempts';
import { puzzleWords, sharingWords, type Language } from './language';

export { puzzleWords };

/**
 * "🌙 Crescent puzzle 412 (rated 1350): solved · 1 wrong turn". It names no theme and no move.
 * Help and wrong turns belong to the puzzle, so those of earlier attempts count too.
 */
export function puzzleResultLine(
  { number, rating }: PuzzleInfo,
  attempt: PuzzleAttempt,
  history: readonly PuzzleAttempt[],
  language: Language,
): string {
  const words = puzzleWords[language].result;
  const all = [
    attempt,
    ...history.filter(({ id, puzzle, at }) => puzzle === number && id !== attempt.id && at <= attempt.at),
  ];
  const slips = all.reduce((sum, each) => sum + each.slips, 0);
  const facts = [
    all.some(({ solvedOn }) => solvedOn) ? words.solved : words.unsolved,
    words.slips(slips),
    ...(all.some(({ helped }) => helped) ? [sharingWords[language].helped] : []),
  ];
  return `🌙 ${words.name(number, rating)}: ${facts.join(' · ')}`;
}

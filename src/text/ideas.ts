import type { Puzzle, Theme } from '../puzzles/puzzle';
import { ideaWords, type Language } from './language';

export const themeName = (theme: Theme, language: Language): string => ideaWords[language].names[theme];

/** What a solved puzzle turned on. It says only what was checked when the puzzle was made: docs/puzzles.md. */
export function describeIdea({ theme, keyCard }: Puzzle, language: Language): string {
  const words = ideaWords[language];
  return keyCard === undefined ? words.prepared : words.ideas[theme](keyCard);
}

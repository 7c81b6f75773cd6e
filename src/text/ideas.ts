import type { Idea } from '../coach/idea';
import type { Puzzle, Theme } from '../puzzles/puzzle';
import { ideaWords, type Language } from './language';

export const themeName = (theme: Theme, language: Language): string => ideaWords[language].names[theme];

export const describeDeed = ({ theme, card }: Idea, language: Language): string =>
  ideaWords[language].deeds[theme](card);

/** The trap that the player has avoided, where that is what the puzzle was checked for: docs/making-puzzles.md. */
export function describeKeyCard({ theme, keyCard }: Puzzle, language: Language): string | undefined {
  const sentences: Partial<Record<Theme, (card: number) => string>> = ideaWords[language].avoided;
  return keyCard === undefined ? undefined : sentences[theme]?.(keyCard);
}

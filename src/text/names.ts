import { splitAtCards } from './cards';
import { names, type Language } from './language';

export { names };
export { meetingLabel, rankIndex, splitAtCards } from './cards';

/** The sentence with its cards in words: "the 8♣" becomes "the eight of clubs". */
export const spoken = (text: string, words: (typeof names)[Language]): string =>
  splitAtCards(text)
    .map((part) => (typeof part === 'string' ? part : words.card(part)))
    .join('');

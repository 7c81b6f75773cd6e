import type { Action } from '../engine/action';
import { playWords, type Language } from './language';

export { playWords };

/** A lower-case phrase: "9♦ from fan 3 to the up foundation". */
export function describeAction(action: Action, language: Language): string {
  const words = playWords[language];
  switch (action.kind) {
    case 'rotate':
      return words.rotate;
    case 'slide':
      return words.slide(action.suit, action.point);
    case 'finish':
      return words.finish(action.cards);
    case 'move':
      return action.afterSlide ? words.afterSlide(words.move(action)) : words.move(action);
  }
}

import type { Action } from '../engine/action';
import { shortCard } from './cards';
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
    case 'move': {
      const { card, followers, isChain, afterSlide } = action;
      const move = words.move(
        action,
        isChain || followers.length === 0 ? shortCard(card) : words.run([card, ...followers]),
      );
      const told = afterSlide ? words.afterSlide(move) : move;
      return isChain ? words.chain(told, followers.at(-1)!) : told;
    }
  }
}

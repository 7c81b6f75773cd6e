import type { Goal } from '../coach/plan';
import type { Reason } from '../coach/reason';
import { hintWords, playWords, type Language } from './language';

export { hintWords };

/** A lower-case phrase: "uncovers the 9♦ for the up foundation". */
export function describeReason(reason: Reason, language: Language): string {
  const words = hintWords[language];
  if ('foundation' in reason) {
    const phrase = words[reason.kind](reason.card, reason.foundation);
    return reason.afterSlide ? playWords[language].afterSlide(phrase) : phrase;
  }
  if ('onto' in reason) return words[reason.kind](reason.card, reason.onto);
  if (reason.kind === 'builds') return words.builds(reason.count);
  if (reason.kind === 'digs') return words.digs(reason.card, reason.left);
  if (reason.kind === 'bringsUp') return words.bringsUp(reason.cards);
  return 'card' in reason ? words[reason.kind](reason.card) : words[reason.kind];
}

/** "Free the 9♦ for the up foundation: 3 moves." */
export function describeGoal(
  { card, foundation, steps, rotations, isCovered, isReady }: Goal,
  language: Language,
): string {
  const words = hintWords[language];
  if (isReady) return `${words.playNow(card, foundation)}.`;
  const aim = (isCovered || rotations > 0 ? words.free : words.makeRoom)(card, foundation);
  return `${aim}: ${words.steps(steps)}${rotations > 0 ? `, ${words.withRotations(rotations)}` : ''}.`;
}

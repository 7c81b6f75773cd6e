import type { Reason } from '../coach/reason';
import { adviceWords, type Language } from './language';

export { adviceWords };

/** A lower-case phrase: "uncovers the 9♦ for the up foundation". */
export function describeReason(reason: Reason, language: Language): string {
  const words = adviceWords[language];
  if (reason.kind === 'uncovers') return words.uncovers(reason.card, reason.foundation);
  if (reason.kind === 'bringsUp') return words.bringsUp(reason.cards);
  return 'card' in reason ? words[reason.kind](reason.card) : words[reason.kind];
}

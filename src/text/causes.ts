import type { Cause } from '../coach/cause';
import { causeWords, type Language } from './language';

/** Tells why a position is lost, after what the losing step did, if that is known. */
export function describeCause(cause: Cause | undefined, language: Language): string {
  const words = causeWords[language];
  if (!cause) return words.none;
  const sentences = [
    'anchor' in cause && cause.anchor !== undefined && words.anchorMoved(cause.anchor),
    'closed' in cause && cause.closed && words.fanClosed(cause.closed),
    (words.reasons[cause.kind] as (cause: Cause) => string)(cause),
  ];
  return sentences.filter(Boolean).join(' ');
}

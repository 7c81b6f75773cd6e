import type { Cause } from '../coach/cause';
import { causeWords, type Language } from './language';

/** A sentence about a position that is proved lost, with or without a simple cause. */
export function describeCause(cause: Cause | undefined, language: Language): string {
  const words = causeWords[language];
  return cause ? (words[cause.kind] as (cause: Cause) => string)(cause) : words.none;
}

import { isObstacle, type Cause } from '../coach/cause';
import { causeWords, type Language } from './language';

/** Tells why a position is lost, after what the losing step did, if that is known. */
export function describeCause(cause: Cause | undefined, language: Language): string {
  const words = causeWords[language];
  if (!cause) return words.none;
  const reason = (words.reasons[cause.kind] as (cause: Cause) => string)(cause);
  if (!isObstacle(cause)) return reason;
  const sentences = [
    cause.anchor !== undefined && words.anchorMoved(cause.anchor),
    cause.closed && words.fanClosed(cause.closed),
    reason,
  ];
  return sentences.filter(Boolean).join(' ');
}

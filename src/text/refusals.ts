import type { Refusal } from '../engine/rules';
import { refusals, type Language } from './language';
import { phraseFor } from './phrases';

/** A lower-case phrase, to stand after a colon or to be made a `sentence`. */
export const describeRefusal = (refusal: Refusal, language: Language): string =>
  phraseFor(refusals[language], refusal);

import type { DealView } from '../../src/protocol/snapshot';
import type { Language } from '../../src/text/language';
import { tableWords } from '../../src/text/table';

export function nameOfDeal({ number, origin }: DealView, language: Language): string {
  const words = tableWords[language];
  if (number === undefined) return words.imported;
  return origin === 'daily' ? words.daily(number) : words.deal(number);
}

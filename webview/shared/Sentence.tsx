import type { JSX } from 'preact';
import { rankOf, suitOf, type Card } from '../../src/engine/cards';
import type { Language } from '../../src/text/language';
import { names, rankIndex, splitAtCards } from '../../src/text/names';
import { SuitIcon } from '../cards/SuitIcon';

export const CardChip = ({ card, language }: { card: Card; language: Language }): JSX.Element => (
  <span class={`chip suit-${suitOf(card)}`} role="img" aria-label={names[language].card(card)}>
    {rankIndex(rankOf(card))}
    <SuitIcon suit={suitOf(card)} />
  </span>
);

/** Text in which each card, written as "9♦", is drawn as a small card. */
export const Sentence = ({ text, language }: { text: string; language: Language }): JSX.Element => (
  <>
    {splitAtCards(text).map((part) =>
      typeof part === 'string' ? part : <CardChip card={part} language={language} />,
    )}
  </>
);

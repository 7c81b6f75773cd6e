import type { JSX } from 'preact';
import { rankOf, suitOf, type Card } from '../../src/engine/cards';
import type { Language } from '../../src/text/language';
import { names, splitAtCards } from '../../src/text/names';
import { RankIcon } from '../cards/RankIcon';
import { SuitIcon } from '../cards/SuitIcon';
import { classes } from './classes';

export const CardChip = ({ card, language }: { card: Card; language: Language }): JSX.Element => (
  <span class={`chip suit-${suitOf(card)}`} role="img" aria-label={names[language].card(card)}>
    <RankIcon rank={rankOf(card)} />
    <SuitIcon suit={suitOf(card)} />
  </span>
);

/** A whole word with a card in it, such as "l'8♣,". */
const WORD_WITH_CARD = /(\S*[♣♦♥♠]\S*)/;

/** Text in which each card, written as "9♦", is drawn as a small card. */
export const Sentence = ({ text, language }: { text: string; language: Language }): JSX.Element => (
  <>
    {text.split(WORD_WITH_CARD).map((piece, index) =>
      index % 2 === 0 ? (
        piece
      ) : (
        // A browser would break the line on either side of a chip, even at an apostrophe or a full stop.
        <span class={classes('unbroken', piece.includes("'") && 'elided')}>
          {splitAtCards(piece).map((part) =>
            typeof part === 'string' ? part : <CardChip card={part} language={language} />,
          )}
        </span>
      ),
    )}
  </>
);

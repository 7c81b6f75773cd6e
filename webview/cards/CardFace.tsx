import type { JSX } from 'preact';
import { rankOf, suitOf, type Card } from '../../src/engine/cards';
import { GLYPH_SIZE, rankWidth } from './glyphs';
import { pictureOf, type Detail } from './metrics';
import { Pip } from './Pip';
import { bodyId, rankId } from './spriteIds';
import './cards.css';

const INDEX_PLACEMENT: Record<Detail, string> = {
  compact: 'translate(8 2.5)',
  medium: 'translate(8 2.5)',
  full: 'translate(8 4.6) scale(.72)',
};
const RANK_TO_SUIT = 5;

/** A card's ink, without its paper. The page must also hold `CardSprites`. */
export function CardFace({ card, detail }: { card: Card; detail: Detail }): JSX.Element {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const half = GLYPH_SIZE / 2;
  return (
    <svg class={`card-face suit-${suit}`} viewBox="0 0 100 140" aria-hidden="true">
      <g class="index" transform={INDEX_PLACEMENT[detail]}>
        <use href={`#${rankId(rank)}`} />
        <Pip suit={suit} x={rankWidth(rank) + RANK_TO_SUIT + half} y={half} size={GLYPH_SIZE} />
      </g>
      <use href={`#${bodyId(card, pictureOf(detail))}`} />
    </svg>
  );
}

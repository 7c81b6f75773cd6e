import type { JSX } from 'preact';
import { rankOf, suitOf, type Card } from '../../src/engine/cards';
import { GLYPH_SIZE, rankWidth } from './glyphs';
import { pictureOf, type Detail } from './metrics';
import { Pip } from './Pip';
import { bodyId, rankId } from './spriteIds';
import './cards.css';

const INDEX_PLACEMENT: Record<Exclude<Detail, 'cut'>, string> = {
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
  const width = rankWidth(rank) + RANK_TO_SUIT + GLYPH_SIZE;
  const isCut = detail === 'cut';
  const index = (
    <g class="index" transform={isCut ? `translate(${-width / 2})` : INDEX_PLACEMENT[detail]}>
      <use href={`#${rankId(rank)}`} />
      <Pip suit={suit} x={width - half} y={half} size={GLYPH_SIZE} />
    </g>
  );
  return (
    <svg class={`card-face suit-${suit}`} viewBox={isCut ? undefined : '0 0 100 140'} aria-hidden="true">
      {isCut ? <g class="cut-index">{index}</g> : index}
      <use class={isCut ? 'cut-picture' : undefined} href={`#${bodyId(card, pictureOf(detail))}`} />
    </svg>
  );
}

import type { JSX } from 'preact';
import { rankOf, suitOf, type Card } from '../../src/engine/cards';
import { ART } from './art';
import { GLYPH_SIZE, RANK_PATHS, rankWidth } from './glyphs';
import { pipSpots } from './layouts';
import { pictureOf, type Detail } from './metrics';
import { Pip } from './Pip';
import './cards.css';

const INDEX_PLACEMENT: Record<Exclude<Detail, 'cut'>, string> = {
  compact: 'translate(8 2.5)',
  medium: 'translate(8 2.5)',
  full: 'translate(8 4.6) scale(.72)',
};
const RANK_TO_SUIT = 5;

interface Props {
  readonly card: Card;
  readonly detail: Detail;
  readonly isIndexOnly?: boolean;
}

/** All that lies below a card's index. */
function Picture({ card, detail }: Props): JSX.Element {
  const [rank, picture] = [rankOf(card), pictureOf(detail)];
  return (
    <g class={detail === 'cut' ? 'cut-picture' : undefined}>
      {ART[picture][rank]?.map(([paint, path, transform]) => (
        <path class={`art-${paint}`} d={path} transform={transform} />
      ))}
      {pipSpots(rank, picture).map((spot) => (
        <Pip suit={suitOf(card)} {...spot} />
      ))}
    </g>
  );
}

/** A card's ink, without its paper. It has shapes of its own, since the browser is slow to copy those of a `<use>`. */
export function CardFace({ card, detail, isIndexOnly }: Props): JSX.Element {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const half = GLYPH_SIZE / 2;
  const width = rankWidth(rank) + RANK_TO_SUIT + GLYPH_SIZE;
  const isCut = detail === 'cut';
  const index = (
    <g class="index" transform={isCut ? `translate(${-width / 2})` : INDEX_PLACEMENT[detail]}>
      <path class="art-rank" d={RANK_PATHS[rank - 1]} />
      <Pip suit={suit} x={width - half} y={half} size={GLYPH_SIZE} />
    </g>
  );
  return (
    <svg class={`card-face suit-${suit}`} viewBox={isCut ? undefined : '0 0 100 140'} aria-hidden="true">
      {isCut ? <g class="cut-index">{index}</g> : index}
      {!isIndexOnly && <Picture card={card} detail={detail} />}
    </svg>
  );
}

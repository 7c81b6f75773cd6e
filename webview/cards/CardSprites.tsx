import type { JSX } from 'preact';
import { DECK_SIZE, rankOf, suitOf, SUITS, type Card } from '../../src/engine/cards';
import { ART } from './art';
import { RANK_PATHS, SUIT_PATHS } from './glyphs';
import { pipSpots } from './layouts';
import type { Detail } from './metrics';
import { Pip } from './Pip';
import { artId, bodyId, rankId, suitId } from './spriteIds';
import './cards.css';

const FACES = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** All that lies below a card's index. */
function Body({ card, detail }: { card: Card; detail: Detail }): JSX.Element {
  const rank = rankOf(card);
  return (
    <g id={bodyId(card, detail)}>
      {rank in ART[detail] && <use href={`#${artId(rank, detail)}`} />}
      {pipSpots(rank, detail).map((spot) => (
        <Pip suit={suitOf(card)} {...spot} />
      ))}
    </g>
  );
}

function Deck({ detail }: { detail: Detail }): JSX.Element {
  return (
    <>
      {Object.entries(ART[detail]).map(([rank, layers]) => (
        <g id={artId(Number(rank), detail)}>
          {layers.map(([paint, path, transform]) => (
            <path class={`art-${paint}`} d={path} transform={transform} />
          ))}
        </g>
      ))}
      {FACES.map((card) => (
        <Body card={card} detail={detail} />
      ))}
    </>
  );
}

// Built once: Preact skips an element that it has already rendered.
const SPRITES = (
  <svg class="card-sprites" aria-hidden="true">
    <defs>
      {SUITS.map((suit) => (
        <path id={suitId(suit)} d={SUIT_PATHS[suit]} />
      ))}
      {RANK_PATHS.map((path, index) => (
        <path id={rankId(index + 1)} class="art-rank" d={path} />
      ))}
      <Deck detail="compact" />
      <Deck detail="full" />
    </defs>
  </svg>
);

/** The shapes that every `CardFace` refers to. Render it once in a page. */
export const CardSprites = (): JSX.Element => SPRITES;

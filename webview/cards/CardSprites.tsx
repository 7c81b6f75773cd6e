import type { JSX } from 'preact';
import { DECK_SIZE, rankOf, suitOf, SUITS, type Card } from '../../src/engine/cards';
import { ART } from './art';
import { RANK_PATHS, SUIT_PATHS } from './glyphs';
import { pipSpots } from './layouts';
import type { Picture } from './metrics';
import { Pip } from './Pip';
import { artId, bodyId, rankId, suitId } from './spriteIds';
import './cards.css';

const FACES = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** All that lies below a card's index. */
function Body({ card, picture }: { card: Card; picture: Picture }): JSX.Element {
  const rank = rankOf(card);
  return (
    <g id={bodyId(card, picture)}>
      {rank in ART[picture] && <use href={`#${artId(rank, picture)}`} />}
      {pipSpots(rank, picture).map((spot) => (
        <Pip suit={suitOf(card)} {...spot} />
      ))}
    </g>
  );
}

function Deck({ picture }: { picture: Picture }): JSX.Element {
  return (
    <>
      {Object.entries(ART[picture]).map(([rank, layers]) => (
        <g id={artId(Number(rank), picture)}>
          {layers.map(([paint, path, transform]) => (
            <path class={`art-${paint}`} d={path} transform={transform} />
          ))}
        </g>
      ))}
      {FACES.map((card) => (
        <Body card={card} picture={picture} />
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
      <Deck picture="compact" />
      <Deck picture="full" />
    </defs>
  </svg>
);

/** The shapes that every `CardFace` refers to. Render it once in a page. */
export const CardSprites = (): JSX.Element => SPRITES;

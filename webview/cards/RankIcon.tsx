import type { JSX } from 'preact';
import type { Rank } from '../../src/engine/cards';
import { rankIndex } from '../../src/text/names';
import { GLYPH_SIZE, RANK_PATHS, rankWidth } from './glyphs';
import './cards.css';

/** A rank as the cards draw it, in the size of the text around it. In many fonts a J would hang out of its chip. */
export function RankIcon({ rank }: { rank: Rank }): JSX.Element {
  return (
    <svg class="rank-icon" viewBox={`-1 0 ${rankWidth(rank) + 2} ${GLYPH_SIZE}`} aria-hidden="true">
      <desc>{rankIndex(rank)}</desc>
      <path class="art-rank" d={RANK_PATHS[rank - 1]} />
    </svg>
  );
}

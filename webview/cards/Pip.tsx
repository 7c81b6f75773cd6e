import type { JSX } from 'preact';
import type { Suit } from '../../src/engine/cards';
import { GLYPH_SIZE, SUIT_PATHS } from './glyphs';

/** A pip's centre and height. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  /** Drawn in the paper's colour, to lie on ink. */
  cutOut?: boolean;
}

export function Pip({ suit, x, y, size, cutOut }: Spot & { suit: Suit }): JSX.Element {
  const scale = size / GLYPH_SIZE;
  return (
    <path
      d={SUIT_PATHS[suit]}
      class={cutOut ? 'art-paper' : undefined}
      transform={`translate(${x} ${y}) scale(${scale})`}
    />
  );
}

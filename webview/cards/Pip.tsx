import type { JSX } from 'preact';
import type { Suit } from '../../src/engine/cards';
import { GLYPH_SIZE } from './glyphs';
import { suitId } from './spriteIds';

/** A pip's centre and height. */
export interface Spot {
  x: number;
  y: number;
  size: number;
  inverted?: boolean;
  /** Drawn in the paper's colour, to lie on ink. */
  cutOut?: boolean;
}

export function Pip({ suit, x, y, size, inverted, cutOut }: Spot & { suit: Suit }): JSX.Element {
  const scale = (inverted ? -size : size) / GLYPH_SIZE;
  return (
    <use
      href={`#${suitId(suit)}`}
      class={cutOut ? 'art-paper' : undefined}
      transform={`translate(${x} ${y}) scale(${scale})`}
    />
  );
}

import type { JSX } from 'preact';
import type { Suit } from '../../src/engine/cards';
import { SUIT_PATHS } from './glyphs';
import './cards.css';

/** A suit sign that takes the size and colour of the text around it. */
export function SuitIcon({ suit }: { suit: Suit }): JSX.Element {
  return (
    <svg class="suit-icon" viewBox="-14 -14 28 28" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}

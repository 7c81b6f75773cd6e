import { GLYPH_SIZE } from './glyphs';

// Lengths are in pixels.
/** The paper above and below the index, together. */
const INDEX_MARGINS = 1.9;
/** A picture with less room than this is left out. */
const LEAST_PICTURE = 11;
/** The box that holds every picture, in a whole card's units. */
const PICTURE = { x: 50, y: 83, size: 100 };

/** The strip that holds an index 11 px high, and the narrowest card on which a ten's then fits. */
export const LEAST_CUT = { strip: 13, width: 30 };

/** The highest strip whose index fits on a cut card this wide. */
export const stripFor = (width: number): number => Math.floor((width * LEAST_CUT.strip) / LEAST_CUT.width);

/** The variables that place the index and the picture on the cut cards inside an element. */
export function cutStyle(card: { width: number; height: number; strip: number }): Record<string, string> {
  const { width, height, strip } = card;
  const room = height - strip - 2;
  const scale = room < LEAST_PICTURE ? 0 : Math.min(room, width) / PICTURE.size;
  return {
    '--cut-index': `translate(${width / 2}px, 1px) scale(${(strip - INDEX_MARGINS) / GLYPH_SIZE})`,
    '--cut-picture': `translate(${width / 2}px, ${strip + room / 2}px) scale(${scale}) translate(${-PICTURE.x}px, ${-PICTURE.y}px)`,
  };
}

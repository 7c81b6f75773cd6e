import { GLYPH_SIZE } from './glyphs';

// Lengths are in pixels.
/** The strip that holds the smallest index, and the narrowest card on which a ten's then fits. */
export const LEAST_CUT = { strip: 13, width: 30 };
const LEAST_INDEX = 11.2;
/** The paper above and below a larger index, together. */
const INDEX_MARGINS = 3;
/** A picture with less room than this is left out. */
const LEAST_PICTURE = 11;
/** The box that holds every picture, in a whole card's units. */
const PICTURE = { x: 50, y: 83, size: 100 };

/** The highest strip whose index fits on a cut card this wide. */
export const stripFor = (width: number): number => Math.floor((width * LEAST_CUT.strip) / LEAST_CUT.width);

/** The variables that place the index and the picture on the cut cards inside an element. */
export function cutStyle(card: { width: number; height: number; strip: number }): Record<string, string> {
  const { width, height, strip } = card;
  const index = Math.max(Math.min(LEAST_INDEX, strip), strip - INDEX_MARGINS);
  const room = height - strip - 2;
  const scale = room < LEAST_PICTURE ? 0 : Math.min(room, width) / PICTURE.size;
  return {
    '--cut-index': `translate(${width / 2}px, ${(strip - index) * 0.6}px) scale(${index / GLYPH_SIZE})`,
    '--cut-picture': `translate(${width / 2}px, ${strip + room / 2}px) scale(${scale}) translate(${-PICTURE.x}px, ${-PICTURE.y}px)`,
    '--below-index': `${Math.max(strip + 2, height - strip)}px`,
  };
}

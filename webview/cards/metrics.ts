/** A card's height over its width. */
export const CARD_RATIO = 1.4;

/** How much of a card's top must stay uncovered to show its index, as a share of its width. */
export const INDEX_STRIP = { compact: 0.3, medium: 0.3, full: 0.25 } as const;

/**
 * A medium card has the large index of a compact one, and the picture of a full one.
 * A cut card has any shape: its index has a size of its own, and its picture takes what room is left.
 */
export type Detail = keyof typeof INDEX_STRIP | 'cut';
export type Picture = 'compact' | 'full';

export const pictureOf = (detail: Detail): Picture =>
  detail === 'compact' || detail === 'cut' ? 'compact' : 'full';

/** For a card this many pixels wide. */
export const detailFor = (width: number): keyof typeof INDEX_STRIP =>
  width < 56 ? 'compact' : width < 72 ? 'medium' : 'full';

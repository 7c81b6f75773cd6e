/** A card's height over its width. */
export const CARD_RATIO = 1.4;

/** How much of a card's top must stay uncovered to show its index, as a share of its width. */
export const INDEX_STRIP = { compact: 0.3, medium: 0.3, full: 0.25 } as const;

/** A medium card has the large index of a compact one, and the picture of a full one. */
export type Detail = keyof typeof INDEX_STRIP;
export type Picture = Exclude<Detail, 'medium'>;

export const pictureOf = (detail: Detail): Picture => (detail === 'compact' ? 'compact' : 'full');

/** For a card this many pixels wide. */
export const detailFor = (width: number): Detail => (width < 56 ? 'compact' : width < 72 ? 'medium' : 'full');

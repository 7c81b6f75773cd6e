/** A card's height over its width. */
export const CARD_RATIO = 1.4;

/** How much of a card's top must stay uncovered to show its index, as a share of its width. */
export const INDEX_STRIP = { compact: 0.285, full: 0.25 } as const;

export type Detail = keyof typeof INDEX_STRIP;

/** Cards at least this wide, in pixels, are drawn in full detail. */
export const FULL_DETAIL_WIDTH = 72;

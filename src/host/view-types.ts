/** A page's tab has the type `crescent.NAME`. */
export const PAGES = ['table', 'statistics', 'guide'] as const;
export type Page = (typeof PAGES)[number];

export const DOCKED_VIEW = 'crescent.docked';

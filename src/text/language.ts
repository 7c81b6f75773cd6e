// The one file that names the languages. Each is a folder, typed after the English one.
import * as en from './en';
import * as it from './it';

export { capitalise, sentence } from './formats';

export const LANGUAGES = ['en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Our language for an editor's locale, such as `it-CH`. English stands in for those that we lack. */
export function languageFor(locale: string): Language {
  const [primary] = locale.toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === primary) ?? 'en';
}

/** One area's words in every language. English gives the shape, so the compiler finds a missing string. */
type Catalog<Area extends keyof typeof en> = Readonly<Record<Language, (typeof en)[Area]>>;

// Written out, because a loop would put every area in every bundle. The package.json beside this file
// lets the bundler drop the areas that a bundle does not use.
export const adviceWords: Catalog<'advice'> = { en: en.advice, it: it.advice };
export const barWords: Catalog<'bar'> = { en: en.bar, it: it.bar };
export const causeWords: Catalog<'causes'> = { en: en.causes, it: it.causes };
export const coachWords: Catalog<'coach'> = { en: en.coach, it: it.coach };
export const dealWords: Catalog<'deals'> = { en: en.deals, it: it.deals };
export const guideWords: Catalog<'guide'> = { en: en.guide, it: it.guide };
export const hintWords: Catalog<'hints'> = { en: en.hints, it: it.hints };
export const hostWords: Catalog<'host'> = { en: en.host, it: it.host };
export const ideaWords: Catalog<'ideas'> = { en: en.ideas, it: it.ideas };
export const keyWords: Catalog<'keys'> = { en: en.keys, it: it.keys };
export const lessonWords: Catalog<'lessons'> = { en: en.lessons, it: it.lessons };
export const names: Catalog<'names'> = { en: en.names, it: it.names };
export const notationWords: Catalog<'notation'> = { en: en.notation, it: it.notation };
export const pileWords: Catalog<'piles'> = { en: en.piles, it: it.piles };
export const playWords: Catalog<'play'> = { en: en.play, it: it.play };
export const puzzleWords: Catalog<'puzzles'> = { en: en.puzzles, it: it.puzzles };
export const refusals: Catalog<'refusals'> = { en: en.refusals, it: it.refusals };
export const reviewWords: Catalog<'review'> = { en: en.review, it: it.review };
export const sharingWords: Catalog<'sharing'> = { en: en.sharing, it: it.sharing };
export const statisticsWords: Catalog<'statistics'> = { en: en.statistics, it: it.statistics };
export const tableWords: Catalog<'table'> = { en: en.table, it: it.table };
export const workWords: Catalog<'work'> = { en: en.work, it: it.work };

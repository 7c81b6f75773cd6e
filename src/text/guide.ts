import { guideWords, type Language } from './language';

export { guideWords };

export type GuideWords = (typeof guideWords)[Language];
export type RuleName = keyof GuideWords['rules'];

import { statisticsWords, type Language } from './language';

export { statisticsWords };

export type StatisticsWords = (typeof statisticsWords)[Language];

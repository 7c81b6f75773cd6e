import { lessonWords, type Language } from './language';

export { lessonWords };

type Lessons = (typeof lessonWords)[Language]['lessons'];
export type CueName<Id extends keyof Lessons> = keyof Lessons[Id]['cues'] & string;

import { tableWords, type Language } from './language';

export { tableWords };

export type MenuItem = keyof (typeof tableWords)[Language]['menu'];

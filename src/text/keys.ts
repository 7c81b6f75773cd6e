import { keyWords, type Language } from './language';

export { keyWords };

export type KeyName = keyof (typeof keyWords)[Language]['does'];

import type * as en from '../en';
import { format } from './format';

export const work: typeof en.work = {
  aCommand: 'Un comando',
  running: (names) => `In esecuzione: ${format.list(names)}`,
  outcome: { passed: 'riuscito', failed: 'fallito', ended: 'terminato' },
  showOutput: "Mostra l'output",
};

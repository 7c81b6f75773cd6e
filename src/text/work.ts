import { workWords, type Language } from './language';

export { workWords };

interface Ended {
  readonly name?: string;
  readonly outcome: keyof (typeof workWords)[Language]['outcome'];
}

/** "build failed." */
export const describeEnd = ({ name, outcome }: Ended, language: Language): string =>
  `${name ?? workWords[language].aCommand} ${workWords[language].outcome[outcome]}.`;

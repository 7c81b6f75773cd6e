import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { StatisticsRequest } from '../../src/protocol/statistics';
import type { StatisticsWords } from '../../src/text/statistics';

interface Surroundings {
  readonly words: StatisticsWords;
  /** YYYYMMDD. */
  readonly today: number;
  readonly post: (request: StatisticsRequest) => void;
}

export const PageContext = createContext<Surroundings | undefined>(undefined);

export const usePage = (): Surroundings => useContext(PageContext)!;

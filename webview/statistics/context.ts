import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { StatisticsRequest } from '../../src/protocol/statistics';
import type { StatisticsWords } from '../../src/text/statistics';

interface PageValues {
  readonly words: StatisticsWords;
  /** YYYYMMDD. */
  readonly today: number;
  readonly post: (request: StatisticsRequest) => void;
}

export const PageContext = createContext<PageValues | undefined>(undefined);

export const usePage = (): PageValues => useContext(PageContext)!;

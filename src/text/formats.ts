import { dateOfDay } from '../engine/days';

export interface Numbers {
  readonly number: (value: number) => string;
  /** "1 move", "1,250 moves". */
  readonly count: (value: number, one: string, other: string) => string;
  readonly isOne: (value: number) => boolean;
  /** "a, b and c". */
  readonly list: (items: readonly string[]) => string;
}

/** The first `Intl` object of a process takes 20 ms to build, so the table opens without one. */
function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

export function numbersIn(locale: string): Numbers {
  const numbers = lazy(() => new Intl.NumberFormat(locale));
  const lists = lazy(() => new Intl.ListFormat(locale));
  const number = (value: number): string =>
    /^\d{1,3}$/.test(`${value}`) ? `${value}` : numbers().format(value);
  const isOne = (value: number): boolean => value === 1;
  return {
    number,
    isOne,
    count: (value, one, other) => `${number(value)} ${isOne(value) ? one : other}`,
    list: (items) => lists().format(items),
  };
}

/** The formats of the statistics. */
export function formatsIn(locale: string): {
  number: (value: number) => string;
  percent: (share: number) => string;
  date: (date: Date | number, options: Intl.DateTimeFormatOptions) => string;
} {
  const dates = new Map<string, Intl.DateTimeFormat>();
  return {
    number: numbersIn(locale).number,
    // Neither 0% nor 100% is shown unless it is exact.
    percent: (share) =>
      `${share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(share * 100))) : share * 100}%`,
    date(date, options) {
      const key = JSON.stringify(options);
      if (!dates.has(key)) dates.set(key, new Intl.DateTimeFormat(locale, options));
      return dates.get(key)!.format(date);
    },
  };
}

export const dayOf = (deal: number, locale: string): string =>
  dateOfDay(deal).toLocaleDateString(locale, { day: 'numeric', month: 'short' });

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A phrase as a whole sentence. */
export const sentence = (phrase: string): string => `${capitalise(phrase)}.`;

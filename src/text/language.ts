export const LANGUAGES = ['en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One area's words in every language. English gives the shape, so the compiler finds a missing string. */
export type Catalog<Words> = Readonly<Record<Language, Words>>;

export interface Numbers {
  readonly number: (value: number) => string;
  /** "1 move", "1,250 moves". */
  readonly count: (value: number, one: string, other: string) => string;
  readonly isOne: (value: number) => boolean;
  /** "a, b and c". */
  readonly list: (items: readonly string[]) => string;
}

/** Building an `Intl` object takes milliseconds, too long for activation. */
function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

export function numbersIn(language: Language): Numbers {
  const plurals = lazy(() => new Intl.PluralRules(language));
  const numbers = lazy(() => new Intl.NumberFormat(language));
  const lists = lazy(() => new Intl.ListFormat(language === 'en' ? 'en-GB' : language));
  const number = (value: number): string => numbers().format(value);
  const isOne = (value: number): boolean => plurals().select(value) === 'one';
  return {
    number,
    isOne,
    count: (value, one, other) => `${number(value)} ${isOne(value) ? one : other}`,
    list: (items) => lists().format(items),
  };
}

export const english: Numbers = numbersIn('en');
export const italian: Numbers = numbersIn('it');

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A phrase as a whole sentence. */
export const sentence = (phrase: string): string => `${capitalise(phrase)}.`;

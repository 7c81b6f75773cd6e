/** A date as YYYYMMDD, which is also the number of its daily deal. */
export type Day = number;

const DAY_MS = 86_400_000;

const dayOf = (year: number, month: number, date: number): Day => year * 10_000 + (month + 1) * 100 + date;
const partsOf = (day: Day): [year: number, month: number, date: number] => [
  Math.floor(day / 10_000),
  (Math.floor(day / 100) % 100) - 1,
  day % 100,
];

/** By this machine's calendar. */
export const dayOfDate = (date: Date): Day => dayOf(date.getFullYear(), date.getMonth(), date.getDate());

/** At noon, clear of any change to or from summer time. */
export const dateOfDay = (day: Day): Date => new Date(...partsOf(day), 12);

/** Days since 1970. */
export const ordinalOf = (day: Day): number => Date.UTC(...partsOf(day)) / DAY_MS;

export function addDays(day: Day, days: number): Day {
  const date = new Date((ordinalOf(day) + days) * DAY_MS);
  return dayOf(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate());
}

/** Only the years from 1970 to 2199 count, so that few numbers are taken for dates by chance. */
export const isDay = (value: unknown): value is Day =>
  typeof value === 'number' && value >= 19700101 && value <= 21991231 && addDays(value, 0) === value;

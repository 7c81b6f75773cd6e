import { dailyDealNumber, dateOfDaily } from '../../src/engine/deal';

/** A local date as YYYYMMDD, which is also the number of its daily deal. */
export type Day = number;

const WEEK = 7;

export const monthOf = (day: Day): number => Math.floor(day / 100);

export function addDays(day: Day, days: number): Day {
  const date = dateOfDaily(day);
  date.setDate(date.getDate() + days);
  return dailyDealNumber(date);
}

/** The same day of another month, or that month's last. */
export function addMonths(day: Day, months: number): Day {
  const date = dateOfDaily(day);
  const last = new Date(date.getFullYear(), date.getMonth() + months + 1, 0, 12);
  return Math.min(dailyDealNumber(last), monthOf(dailyDealNumber(last)) * 100 + (day % 100));
}

export const mondayOf = (day: Day): Day => addDays(day, -((dateOfDaily(day).getDay() + WEEK - 1) % WEEK));

export const weekOf = (day: Day): Day[] => Array.from({ length: WEEK }, (_, i) => addDays(mondayOf(day), i));

/** The weeks, Monday first, that hold a day of this day's month. */
export function weeksAround(day: Day): Day[][] {
  const weeks = [];
  for (
    let next = monthOf(day) * 100 + 1;
    monthOf(next) === monthOf(day);
    next = addDays(mondayOf(next), WEEK)
  ) {
    weeks.push(weekOf(next));
  }
  return weeks;
}

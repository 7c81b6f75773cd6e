import { addDays, dateOfDay, dayOfDate, type Day } from '../../src/engine/days';

const WEEK = 7;

export const monthOf = (day: Day): number => Math.floor(day / 100);

/** The same day of another month, or that month's last. */
export function addMonths(day: Day, months: number): Day {
  const date = dateOfDay(day);
  const last = new Date(date.getFullYear(), date.getMonth() + months + 1, 0, 12);
  return Math.min(dayOfDate(last), monthOf(dayOfDate(last)) * 100 + (day % 100));
}

export const mondayOf = (day: Day): Day => addDays(day, -((dateOfDay(day).getDay() + WEEK - 1) % WEEK));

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

import { dayOfDate } from '../engine/days';

/** The player's clock, as a page has reported it. The host may run on another machine, in another zone. */
export interface PlayerClock {
  /** An IANA name. It stays right when the clocks change, which an offset would not. */
  readonly timeZone?: string;
  /** How far the player's clock is ahead of `Date.now()` here. */
  readonly aheadMs: number;
}

let cached: { readonly timeZone: string; readonly format: Intl.DateTimeFormat } | undefined;

/** The player's date at a time, as YYYYMMDD. The host's own zone serves until a page has spoken. */
export function dayAt({ timeZone }: PlayerClock, at: number): number {
  if (timeZone === undefined) return dayOfDate(new Date(at));
  if (cached?.timeZone !== timeZone)
    cached = { timeZone, format: new Intl.DateTimeFormat('en', { timeZone }) };
  const parts = Object.fromEntries(cached.format.formatToParts(at).map(({ type, value }) => [type, +value]));
  return parts.year! * 10_000 + parts.month! * 100 + parts.day!;
}

export const todayOf = (clock: PlayerClock): number => dayAt(clock, Date.now() + clock.aheadMs);

import { dayOfDate } from '../../src/engine/days';
import type { ClockReport } from '../../src/protocol/actions';

const CHECK_MS = 1000;

/** Tells the host the player's time and zone: now, whenever they come back to the page, and on a new day. */
export function reportClock(post: (report: ClockReport) => void): void {
  let day: number;
  const report = (): void => {
    day = dayOfDate(new Date());
    post({ type: 'clock', now: Date.now(), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  };
  window.addEventListener('focus', report);
  // A timer set for midnight would be late after the machine has slept.
  setInterval(() => day !== dayOfDate(new Date()) && report(), CHECK_MS);
  report();
}

import { wallClockNow } from '../../src/engine/deal';

/** Tells the host the player's time, now and whenever they come back: they may have crossed a time zone. */
export function reportClock(post: (report: { type: 'clock'; wallClock: number }) => void): void {
  const report = (): void => post({ type: 'clock', wallClock: wallClockNow() });
  window.addEventListener('focus', report);
  report();
}

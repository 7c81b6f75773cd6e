import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and returns that. `what` completes "waiting for…". */
export async function until(what, probe, { timeout = 60_000, interval = 25 } = {}) {
  const start = Date.now();
  for (;;) {
    const value = await probe();
    if (value) return value;
    const waited = Date.now() - start;
    if (waited > timeout) throw new Error(`Gave up after ${timeout / 1000} s of waiting for ${what}.`);
    // Asking often through a long wait would take the processor from the work that is waited for.
    await sleep(Math.max(interval, Math.min(waited / 8, 200)));
  }
}

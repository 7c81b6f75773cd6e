import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy, and returns that. `what` completes "waiting for…". */
export async function until(what, probe, { timeout = 60_000, interval = 25 } = {}) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up after ${timeout / 1000} s of waiting for ${what}.`);
    await sleep(interval);
  }
}

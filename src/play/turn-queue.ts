import pLimit from 'p-limit';
import { atMost } from './at-most';

/** Input waits this long for a deal that is on its way, so that it reaches the game it was meant for. */
const HOLD_MS = 1000;

/** Starts tasks in the order in which they came. */
export class TurnQueue {
  private readonly limit = pLimit(1);

  /** Later tasks wait until this one has ended. */
  async block(task: () => Promise<unknown>): Promise<void> {
    await this.limit(task);
  }

  /** Later tasks wait only until this one has started or, if it `holds` them, a moment more. */
  async start(task: () => unknown, holds: boolean): Promise<void> {
    let done: Promise<unknown> | undefined;
    await this.block(async () => {
      done = (async () => task())();
      if (holds) await atMost(HOLD_MS, done);
    });
    await done;
  }
}

import { atMost } from './at-most';

/** Input waits this long for a deal that is on its way, so that it reaches the game it was meant for. */
const HOLD_MS = 1000;

/** Starts tasks in the order in which they came. */
export class TurnQueue {
  private last: Promise<unknown> = Promise.resolve();

  /** Later tasks wait until this one has ended. */
  block(task: () => Promise<unknown>): Promise<void> {
    const done = this.last.then(task).then(() => {});
    this.last = done.catch(() => {});
    return done;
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

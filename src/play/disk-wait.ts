import { atMost } from './at-most';

/** The longest that the picture or the player's input waits for the disk. */
const MOMENT_MS = 500;

/** Waits for the disk, but only a moment. Once it has taken longer, not at all, until it is quick again. */
export class DiskWait {
  private isSlow = false;

  /** Nothing if there is to be no wait. The work goes on either way. */
  for(work: Promise<unknown>): Promise<void> | undefined {
    let hasEnded = false;
    const end = (): void => void (hasEnded = true);
    const wait = atMost(MOMENT_MS, work.then(end, end)).then(() => void (this.isSlow = !hasEnded));
    return this.isSlow ? undefined : wait;
  }

  /** A read that was slow but has ended, as at start-up, is no reason to show the next move unsaved. */
  forRead(work: Promise<unknown>): Promise<void> | undefined {
    return this.for(work.finally(() => (this.isSlow = false)));
  }
}

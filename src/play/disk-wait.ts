import { atMost } from './at-most';

/** Waits for the disk, but only a moment. Once it has taken longer, not at all, until it is quick again. */
export class DiskWait {
  private isSlow = false;

  constructor(private readonly momentMs: number) {}

  /** Nothing if there is to be no wait. The work goes on either way. */
  for(work: Promise<unknown>): Promise<void> | undefined {
    let hasEnded = false;
    const end = (): void => void (hasEnded = true);
    const wait = atMost(this.momentMs, work.then(end, end)).then(() => void (this.isSlow = !hasEnded));
    return this.isSlow ? undefined : wait;
  }

  /** A read that was slow but has ended, as at start-up, is no reason to show the next move unsaved. */
  forRead(work: Promise<unknown>): Promise<void> | undefined {
    return this.for(work.finally(() => (this.isSlow = false)));
  }
}

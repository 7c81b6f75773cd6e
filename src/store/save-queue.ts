import type { Dependencies } from './dependencies';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A disk that has not answered for this long is as bad as one that refuses. */
const STALLED_MS = 5000;

/** Saves on their way to the disk, oldest first. They stay here for as long as it refuses them. */
export class SaveQueue<Save> {
  private readonly waiting: Save[] = [];
  private writing: Save | undefined;
  private failures = 0;
  private cancelRetry: (() => void) | undefined;
  private cancelWatch: (() => void) | undefined;
  private hasWarned = false;
  private closed = false;

  constructor(
    private readonly commit: (save: Save) => Promise<void>,
    /** One save that does for both, if there is one. */
    private readonly join: (last: Save, next: Save) => Save | undefined,
    private readonly retry: () => Promise<void>,
    private readonly dependencies: Dependencies,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(save: Save): void {
    const last = this.waiting.at(-1);
    const joined = last && last !== this.writing && this.join(last, save);
    if (joined) this.waiting.splice(-1, 1, joined);
    else this.waiting.push(save);
    if (!this.cancelWatch) this.watchAfresh();
  }

  get saves(): readonly Save[] {
    return this.waiting;
  }

  /** Writes all that waits, until the disk refuses. One call at a time. */
  async send(): Promise<void> {
    this.cancelRetry?.();
    try {
      for (; (this.writing = this.waiting[0]); this.waiting.shift()) {
        await this.commit(this.writing);
        if (this.waiting.length > 1) this.watchAfresh();
      }
    } catch {
      this.writing = undefined;
      return this.backOff();
    } finally {
      this.stopWatching();
    }
    if (this.hasWarned) this.dependencies.onNotice('savingAgain');
    this.hasWarned = false;
    this.failures = 0;
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    this.cancelRetry?.();
  }

  private backOff(): void {
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures);
    if (!this.closed) this.cancelRetry = this.dependencies.after(delay, this.retry);
    this.failures++;
    this.warn();
  }

  private watchAfresh(): void {
    this.stopWatching();
    if (!this.closed) this.cancelWatch = this.dependencies.after(STALLED_MS, async () => this.warn());
  }

  private stopWatching(): void {
    this.cancelWatch?.();
    this.cancelWatch = undefined;
  }

  private warn(): void {
    if (!this.hasWarned) this.dependencies.onNotice('cannotSave');
    this.hasWarned = true;
  }
}

/** For queues that share a disk: the player is told when the first cannot save, and when the last can again. */
export function sharingNotices(dependencies: Dependencies): Dependencies {
  let failing = 0;
  return {
    ...dependencies,
    onNotice(notice) {
      if (notice === 'cannotSave' ? failing++ === 0 : --failing === 0) dependencies.onNotice(notice);
    },
  };
}

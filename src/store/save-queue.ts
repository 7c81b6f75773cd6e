import { Backoff } from './backoff';
import type { Dependencies } from './dependencies';
import { joinSaves, type Save, type Writer } from './writer';

/** A disk that has not answered for this long is as bad as one that refuses. */
const STALLED_MS = 5000;

/** Saves on their way to the disk, oldest first. They stay here for as long as it refuses them. */
export class SaveQueue {
  readonly saves: Save[] = [];
  private readonly backoff: Backoff;
  private writing: Save | undefined;
  private cancelWatch: (() => void) | undefined;
  private hasWarned = false;
  private isClosed = false;

  constructor(
    private readonly writer: Writer,
    retry: () => Promise<void>,
    private readonly dependencies: Dependencies,
  ) {
    this.backoff = new Backoff(retry, dependencies.after);
  }

  get isEmpty(): boolean {
    return this.saves.length === 0;
  }

  add(save: Save): void {
    const last = this.saves.at(-1);
    const joined = last && last !== this.writing && joinSaves(last, save);
    if (joined) this.saves.splice(-1, 1, joined);
    else this.saves.push(save);
    if (!this.cancelWatch) this.watchAfresh();
  }

  /** Writes all that waits, until the disk refuses. One call at a time. */
  async send(): Promise<void> {
    try {
      for (; (this.writing = this.saves[0]); this.saves.shift()) {
        await this.writer.commit(this.writing);
        if (this.saves.length > 1) this.watchAfresh();
      }
    } catch {
      this.writing = undefined;
      this.backoff.failed();
      return this.warn();
    } finally {
      this.stopWatching();
    }
    if (this.hasWarned) this.dependencies.onNotice('savingAgain');
    this.hasWarned = false;
    this.backoff.succeeded();
  }

  close(): void {
    this.isClosed = true;
    this.stopWatching();
    this.backoff.close();
  }

  private watchAfresh(): void {
    this.stopWatching();
    if (!this.isClosed) this.cancelWatch = this.dependencies.after(STALLED_MS, async () => this.warn());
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

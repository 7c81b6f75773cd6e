import { isWon } from '../engine/position';
import type { Dependencies } from './dependencies';
import type { GameRecord } from './record';
import type { Save } from './writer';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A disk that has not answered for this long is as bad as one that refuses. */
const STALLED_MS = 5000;

/** Saves on their way to the disk, oldest first. They stay here for as long as it refuses them. */
export class SaveQueue {
  private readonly waiting: Save[] = [];
  private writing: Save | undefined;
  private failures = 0;
  private cancelRetry: (() => void) | undefined;
  private cancelWatch: (() => void) | undefined;
  private hasWarned = false;
  private closed = false;

  constructor(
    private readonly commit: (save: Save) => Promise<void>,
    private readonly retry: () => Promise<void>,
    private readonly dependencies: Dependencies,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** Takes the place of the save before it, unless that has another base, is a win or is being written. */
  add(save: Save): void {
    const last = this.waiting.at(-1);
    if (last?.base === save.base && last !== this.writing && !isWon(last.record.game.position))
      this.waiting.splice(-1, 1, { ...save, makeCurrent: save.makeCurrent || last.makeCurrent });
    else this.waiting.push(save);
    if (!this.cancelWatch) this.watchAfresh();
  }

  latest(matches: (record: GameRecord) => boolean): Save | undefined {
    return this.waiting.filter(({ record }) => matches(record)).at(-1);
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

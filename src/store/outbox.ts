import { isWon } from '../engine/position';
import type { GameRecord } from './record';
import type { Surroundings } from './surroundings';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** Records on their way to the disk, oldest first. They stay here for as long as it refuses them. */
export class Outbox {
  private readonly waiting: GameRecord[] = [];
  private failures = 0;
  private cancelRetry: (() => void) | undefined;
  private closed = false;

  constructor(
    private readonly commit: (record: GameRecord) => Promise<void>,
    private readonly retry: () => Promise<void>,
    private readonly surroundings: Surroundings,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** Takes the place of the record before it, unless that is another game or a win. */
  add(record: GameRecord): void {
    const last = this.waiting.at(-1);
    if (last?.id === record.id && !isWon(last.game.position)) this.waiting.pop();
    this.waiting.push(record);
  }

  latest(matches: (record: GameRecord) => boolean): GameRecord | undefined {
    return this.waiting.filter(matches).at(-1);
  }

  /** Writes all that waits, and says whether it could. One call at a time. */
  async send(): Promise<boolean> {
    this.cancelRetry?.();
    for (let record; (record = this.waiting[0]);) {
      try {
        await this.commit(record);
      } catch {
        this.backOff();
        return false;
      }
      // A later state may have taken its place meanwhile.
      if (this.waiting[0] === record) this.waiting.shift();
    }
    if (this.failures > 0) this.surroundings.onNotice('savingAgain');
    this.failures = 0;
    return true;
  }

  close(): void {
    this.closed = true;
    this.cancelRetry?.();
  }

  private backOff(): void {
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures);
    if (!this.closed) this.cancelRetry = this.surroundings.after(delay, this.retry);
    if (this.failures++ === 0) this.surroundings.onNotice('cannotSave');
  }
}

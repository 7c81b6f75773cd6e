import type { Dependencies } from './dependencies';

const FIRST_MS = 1000;
const LONGEST_MS = 30_000;

/** Tries failed work again after a second, and then ever more slowly. */
export class Backoff {
  private delayMs = FIRST_MS;
  private cancelTimer?: () => void;
  private isClosed = false;

  constructor(
    private readonly retry: () => Promise<void>,
    private readonly after: Dependencies['after'],
  ) {}

  failed(): void {
    this.cancelTimer?.();
    if (!this.isClosed) this.cancelTimer = this.after(this.delayMs, this.retry);
    this.delayMs = Math.min(LONGEST_MS, 2 * this.delayMs);
  }

  succeeded(): void {
    this.cancelTimer?.();
    this.delayMs = FIRST_MS;
  }

  close(): void {
    this.isClosed = true;
    this.cancelTimer?.();
  }
}

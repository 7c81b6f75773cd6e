/**
 * A search in slices. It yields the work done so far every few milliseconds, so its caller can show
 * progress, watch a clock, or cancel it by not asking for more.
 */
export type Search<Result> = Generator<number, Result, void>;

/** Roughly what an ordinary machine does. A unit of work is about one card moved on the packed board. */
export const WORK_PER_MS = 15_000;

/** The work between two yields. */
export const SLICE = WORK_PER_MS;

/** Adds up the work of searches run one after another, or in turns. */
export class Meter {
  work = 0;

  /** Runs a search until it ends or has done `maxWork`, and yields the total. Cut short, it gives nothing. */
  *run<Result>(search: Search<Result>, maxWork = Infinity): Search<Result | undefined> {
    const before = this.work;
    while (this.work - before < maxWork) {
      const step = search.next();
      if (step.done) return step.value;
      this.work = before + step.value;
      yield this.work;
    }
    return undefined;
  }
}

/** Runs a search to its end without a pause, which only scripts and tests can afford. */
export function resultOf<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

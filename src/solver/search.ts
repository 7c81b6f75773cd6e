/**
 * A search in slices. It yields the work done so far every few milliseconds, so its caller can show
 * progress, watch a clock, or cancel it by not asking for more.
 */
export type Search<Result> = Generator<number, Result, void>;

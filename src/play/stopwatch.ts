/** How often a running stopwatch must be given a `beat`. */
export const BEAT_MS = 1000;
/** With no beat for this long, the machine was asleep. Some systems' clocks run on through that. */
const ASLEEP_MS = 5000;

/** Counts time from its start, leaving out any that the machine slept. */
export class Stopwatch {
  private counted = 0;
  private lastBeat: number;

  constructor(private readonly now: () => number) {
    this.lastBeat = now();
  }

  get elapsedMs(): number {
    const gap = this.now() - this.lastBeat;
    return Math.round(this.counted + (gap < ASLEEP_MS ? gap : 0));
  }

  /** Says whether the machine has slept since the last beat. */
  beat(): boolean {
    const gap = this.now() - this.lastBeat;
    this.lastBeat += gap;
    if (gap < ASLEEP_MS) this.counted += gap;
    return gap >= ASLEEP_MS;
  }
}

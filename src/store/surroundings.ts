export type Notice = 'damaged' | 'newerVersion' | 'cannotSave' | 'savingAgain' | 'superseded';

/** All that the store touches besides its files. */
export interface Surroundings {
  readonly onNotice: (notice: Notice) => void;
  /** Milliseconds since 1970. Shown to the player; order comes from counters. */
  readonly now: () => number;
  /** From 0 up to, but not including, 1. */
  readonly random: () => number;
  /** Starts a timer and returns what cancels it. */
  readonly after: (ms: number, run: () => Promise<void>) => () => void;
}

// Node and web workers both have these, but the core sees the types of neither.
declare function setTimeout(run: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

export const PLATFORM: Omit<Surroundings, 'onNotice'> = {
  now: () => Date.now(),
  random: Math.random,
  after: (ms, run) => {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
};

/** For work that can fail without harm, because a later save does it again. */
export const attempt = <T>(work: Promise<T>): Promise<T | undefined> => work.catch(() => undefined);

/** A folder that all windows share, without locks. Paths are `folder/name`; folders appear when needed. */
export interface Files {
  /** Each call goes through the editor's window. */
  readonly isIndirect?: boolean;
  /** The names of the files in a folder; none if it does not exist. */
  list(folder: string): Promise<string[]>;
  /** Nothing if the file does not exist. */
  read(path: string): Promise<string | undefined>;
  /** Not atomic: a reader may see any first part of the text, and a kill may leave it so. */
  write(path: string, text: string): Promise<void>;
  /** Rejects if `from` is missing. If `to` exists it may reject, or replace it in one step. */
  rename(from: string, to: string): Promise<void>;
  /** Does nothing if the file does not exist. */
  delete(path: string): Promise<void>;
  /** Makes a file outlast a power cut, and rejects if it is missing. Left out where the platform has no such call. */
  flush?(path: string): Promise<void>;
}

export type Notice =
  | 'damaged'
  | 'newerVersion'
  | 'unreadableResults'
  | 'cannotRead'
  | 'cannotSave'
  | 'savingAgain'
  | 'superseded';

/** The disk has refused to give a saved game, or to say whether there is one. */
export class UnreadableError extends Error {}

/** All that the store touches besides its files. */
export interface Dependencies {
  readonly onNotice: (notice: Notice) => void;
  /** Milliseconds since 1970. Shown to the player; order comes from counters. */
  readonly now: () => number;
  /** From 0 up to, but not including, 1. */
  readonly random: () => number;
  /** Starts a timer and returns what cancels it. */
  readonly after: (ms: number, run: () => Promise<void>) => () => void;
  readonly pause: (ms: number) => Promise<void>;
}

// Node and web workers both have these, but the core sees the types of neither.
declare function setTimeout(run: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

export const PLATFORM: Omit<Dependencies, 'onNotice'> = {
  now: () => Date.now(),
  random: Math.random,
  after: (ms, run) => {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  pause: (ms) => new Promise((resolve) => void setTimeout(resolve, ms)),
};

/** For work that can fail without harm, because a later save does it again. */
export const attempt = <T>(work: Promise<T>): Promise<T | undefined> => work.catch(() => undefined);

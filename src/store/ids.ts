const TOKEN_LENGTH = 10;
const FORK_MARK = '~';

/** About 51 random bits, in one letter case because some file systems know no other. */
export const newToken = (random: () => number): string =>
  Array.from({ length: TOKEN_LENGTH }, () => Math.floor(random() * 36).toString(36)).join('');

export const newRecordId = (): string => newToken(Math.random);

/** A fork is play that a stale window made: a record of its own, but the same game in the statistics. */
export const forkIdOf = (id: string, author: string): string => id + FORK_MARK + author;
export const isFork = (id: string): boolean => id.includes(FORK_MARK);
export const gameIdOf = (id: string): string => id.split(FORK_MARK)[0]!;

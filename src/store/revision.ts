import type { Contents } from './format';
import { isFork } from './record';

/** The current game is kept apart from the others, so that finding it costs the same however many there are. */
export const TABLE = 'table';
export const SHELF = 'shelf';
export type Folder = typeof TABLE | typeof SHELF;

/** One saved state of a game, as its file name tells it. */
export interface Revision {
  readonly folder: Folder;
  readonly id: string;
  /** Goes up whenever another game is put on the table: the highest is the current game. */
  readonly turn: number;
  /** Goes up whenever this game's steps or cursor change. */
  readonly play: number;
  /** Who made that play: a token that a window draws each time it takes a game up. */
  readonly author: string;
  /** Goes up with saves of the same play. */
  readonly tick: number;
  /** Keeps two windows from ever writing the same name. */
  readonly nonce: string;
  readonly played: boolean;
  /** YYYYMMDD for a daily deal, otherwise 0. */
  readonly daily: number;
}

export interface Saved extends Contents {
  readonly revision: Revision;
}

const NAME = /^(\d+)\.(\d+)\.(\d+)\.(\w+)\.(\w+)\.(played|dealt)\.(\d+)\.([\w~-]+)\.json$/;

export function pathOf({ folder, turn, play, tick, author, nonce, played, daily, id }: Revision): string {
  return `${folder}/${[turn, play, tick, author, nonce, played ? 'played' : 'dealt', daily, id].join('.')}.json`;
}

export function parseRevision(folder: Folder, name: string): Revision | undefined {
  const [, turn, play, tick, author, nonce, kind, daily, id] = NAME.exec(name) ?? [];
  if (!author || !nonce || !id) return undefined;
  const numbers = { turn: Number(turn), play: Number(play), tick: Number(tick), daily: Number(daily) };
  return { folder, id, author, nonce, played: kind === 'played', ...numbers };
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Among revisions of one game. Every window must break ties the same way. */
export const newestFirst = (a: Revision, b: Revision): number =>
  b.play - a.play ||
  b.turn - a.turn ||
  compareText(b.author, a.author) ||
  b.tick - a.tick ||
  compareText(b.nonce, a.nonce);

const lastOnTableFirst = (a: Revision, b: Revision): number =>
  b.turn - a.turn || Number(isFork(a.id)) - Number(isFork(b.id)) || compareText(b.id, a.id);

/** A revision of the game that was put on the table last. */
export const topOf = (revisions: readonly Revision[]): Revision | undefined =>
  [...revisions].sort(lastOnTableFirst)[0];

export const revisionsOf = (id: string | undefined, revisions: readonly Revision[]): Revision[] =>
  revisions.filter((revision) => revision.id === id).sort(newestFirst);

/** The newest revision of each game, the game last on the table first. */
export function headsOf(revisions: readonly Revision[]): Revision[] {
  const heads = new Map<string, Revision>();
  for (const revision of [...revisions].sort(lastOnTableFirst)) {
    const head = heads.get(revision.id);
    if (!head || newestFirst(revision, head) < 0) heads.set(revision.id, revision);
  }
  return [...heads.values()];
}

/** Whether `saved` holds the play of `revision`, or play that went on from it. */
export const follows = (saved: Contents, revision: Revision): boolean =>
  saved.lineage.some(([author, play]) => author === revision.author && play >= revision.play);

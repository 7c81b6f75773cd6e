import type { Contents, StoredRecord } from './format';
import { isFork, type PlayRecord } from './record';

/** The current game is kept apart from the others, so that finding it costs the same however many there are. */
export const TABLE = 'table';
export const SHELF = 'shelf';
export type Folder = typeof TABLE | typeof SHELF;

/** One saved state of a play, as its file name tells it. */
export interface Revision {
  readonly folder: Folder;
  readonly id: string;
  /** Goes up whenever another play is put on the table: the highest is the one that is there. */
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
  /** None for a game. */
  readonly kind?: string;
  /** The date of a daily deal, or the play's own subject. */
  readonly subject?: string;
}

export type Label = Pick<Revision, 'kind' | 'subject'>;

export interface Saved extends Contents {
  readonly revision: Revision;
}

const NAME = /^(\d+)\.(\d+)\.(\d+)\.(\w+)\.(\w+)\.(?:(\w+)-)?(played|dealt)\.([\w~-]+)\.([\w~-]+)\.json$/;
const NO_SUBJECT = '0';

export function nameOf({ turn, play, tick, author, nonce, kind, played, subject, id }: Revision): string {
  const state = `${kind ? `${kind}-` : ''}${played ? 'played' : 'dealt'}`;
  return `${[turn, play, tick, author, nonce, state, subject ?? NO_SUBJECT, id].join('.')}.json`;
}

export const pathOf = (revision: Revision): string => `${revision.folder}/${nameOf(revision)}`;

export function parseRevision(folder: Folder, name: string): Revision | undefined {
  const [, turn, play, tick, author, nonce, kind, state, subject, id] = NAME.exec(name) ?? [];
  if (!author || !nonce || !id) return undefined;
  const numbers = { turn: Number(turn), play: Number(play), tick: Number(tick) };
  const about = { kind, played: state === 'played', subject: subject === NO_SUBJECT ? undefined : subject };
  return { folder, id, author, nonce, ...about, ...numbers };
}

/** What a play's file names say of it. */
export function labelOf({
  kind,
  origin,
  subject,
  deal,
}: Pick<StoredRecord, 'kind' | 'origin' | 'subject' | 'deal'>): Label {
  return { kind: origin ? undefined : kind, subject: origin === 'daily' ? `${deal}` : subject };
}

/** A label with no subject fits every subject. */
export const fitsLabel = ({ kind, subject }: Label, wanted: Label): boolean =>
  kind === wanted.kind && subject === (wanted.subject ?? subject);

export const hasLabel = (record: PlayRecord, wanted: Label): boolean =>
  fitsLabel(labelOf({ ...record, deal: record.game.deal }), wanted);

export const gamesAmong = (revisions: readonly Revision[]): Revision[] =>
  revisions.filter(({ kind }) => !kind);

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

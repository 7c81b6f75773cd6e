import pLimit from 'p-limit';
import type { AtomicFiles } from './atomic-files';
import { decodeRecord, parseContents } from './format';
import { forkIdOf, isFork, type PlayRecord } from './record';
import {
  SHELF,
  TABLE,
  follows,
  headsOf,
  newestFirst,
  parseRevision,
  pathOf,
  revisionsOf,
  topOf,
} from './revision';
import type { Folder, Revision, Saved } from './revision';

export interface Opened {
  readonly saved: Saved;
  readonly record: PlayRecord;
}

export interface Found<T> {
  /** All that was listed on the way: the shelf too, unless the search was quick. */
  readonly listed: readonly Revision[];
  readonly head?: T;
  /** The game's newest revision, if the disk refuses to give it. The head is then an older one, or none. */
  readonly unread?: Revision;
}

const OPEN_FILES = 30;

/** Names the play that is wanted. */
export type Choice = (revisions: readonly Revision[]) => string | undefined;
export const CURRENT: Choice = (revisions) => topOf(revisions)?.id;

/** How many plays are kept. Each kind has this much room of its own, so that no kind pushes out another. */
export const ROOM = { played: 100, dealt: 100, daily: 400, fork: 20 };

function roomOf({ id, kind, subject, played }: Revision): keyof typeof ROOM {
  if (isFork(id)) return 'fork';
  if (!kind && subject) return 'daily';
  return played ? 'played' : 'dealt';
}

/** The revisions of plays that are too old to keep whole. */
function expired(revisions: readonly Revision[]): Revision[] {
  const counts = new Map<string, number>();
  const old = new Set<string>();
  // However many deals have followed the last game played, they are the way back to it.
  let pastLastPlayed = false;
  for (const head of headsOf(revisions)) {
    pastLastPlayed ||= head.played && !head.kind;
    if (!pastLastPlayed && !head.kind) continue;
    const key = `${head.kind} ${roomOf(head)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (counts.get(key)! > ROOM[roomOf(head)]) old.add(head.id);
  }
  return revisions.filter(({ id }) => old.has(id));
}

/** The saved plays on the table and on the shelf. */
export class SavedPlays {
  private readonly fewAtOnce = pLimit(OPEN_FILES);

  constructor(private readonly files: AtomicFiles) {}

  /** The table comes first because files move from it to the shelf, never back: none is missed. */
  async listAll(): Promise<Revision[]> {
    return [...(await this.list(TABLE)), ...(await this.list(SHELF))];
  }

  read(revision: Revision): Promise<Saved | undefined> {
    return this.files.get(pathOf(revision), (data) => ({ ...parseContents(data), revision }));
  }

  /** A head that was listed or, if that has been replaced or damaged since, the play's last good revision. */
  readHead(head: Revision): Promise<Saved | undefined> {
    return this.fewAtOnce(async () => (await this.read(head)) ?? (await this.find(() => head.id)).head);
  }

  /**
   * The last good revision of a game. It is not read again if it is the `known` one. A quick search
   * leaves out the shelf for the current game, and so can miss a save that another window has just put there.
   */
  find(choose: Choice, known?: Saved, isQuick = false): Promise<Found<Saved>> {
    const read = async (revision: Revision): Promise<Saved | undefined> =>
      known?.revision.nonce === revision.nonce ? { ...known, revision } : this.read(revision);
    return this.search(choose, read, isQuick);
  }

  /** The last revision of a game that the engine can replay. */
  open(choose: Choice): Promise<Found<Opened>> {
    const replay = (revision: Revision): Promise<Opened | undefined> =>
      this.files.get(pathOf(revision), (data) => {
        const contents = parseContents(data);
        return { saved: { ...contents, revision }, record: decodeRecord(revision.id, contents.game) };
      });
    return this.search(choose, replay);
  }

  write({ revision, ...contents }: Saved): Promise<void> {
    return this.files.put(pathOf(revision), contents);
  }

  /** Keeps play that lost a race between two windows. Both arrive at the same name for it. */
  async fork(revision: Revision): Promise<void> {
    const target = pathOf({ ...revision, id: forkIdOf(revision.id, revision.author), folder: SHELF });
    // It may have been shelved since it was listed.
    for (const folder of [TABLE, SHELF] as const)
      await this.files.move(pathOf({ ...revision, folder }), target);
  }

  /** Deletes the revisions that `head` follows, but for one to fall back on. Any others hold play of their own. */
  async thin(head: Saved, listed: readonly Revision[]): Promise<void> {
    const { id, turn } = head.revision;
    const older = revisionsOf(id, listed).filter((revision) => newestFirst(head.revision, revision) < 0);
    const [, ...spent] = older.filter((revision) => follows(head, revision));
    for (const revision of older) if (!follows(head, revision)) await this.fork(revision);
    const paths = spent.filter((revision) => revision.turn <= turn).map(pathOf);
    await this.files.discard(paths, [pathOf(head.revision)]);
  }

  /** Moves all but the current game to the shelf. */
  async clearTable(listed: readonly Revision[]): Promise<void> {
    const current = CURRENT(listed);
    for (const revision of listed) {
      if (revision.folder === SHELF || revision.id === current) continue;
      await this.files.move(pathOf(revision), pathOf({ ...revision, folder: SHELF }));
    }
  }

  async prune(listed: readonly Revision[]): Promise<void> {
    await this.files.discard(expired(listed).map(pathOf));
  }

  private async list(folder: Folder): Promise<Revision[]> {
    return (await this.files.list(folder)).flatMap((name) => parseRevision(folder, name) ?? []);
  }

  /** Lists afresh after each failure, since another window may just have replaced or moved the file. */
  private async search<T>(
    choose: Choice,
    read: (revision: Revision) => Promise<T | undefined>,
    isQuick = false,
  ): Promise<Found<T>> {
    const failed = new Set<string>();
    for (let unread: Revision | undefined; ;) {
      const listed = await this.list(TABLE);
      const onTable = failed.size === 0 && listed.length > 0 && choose(listed) === CURRENT(listed);
      if (!isQuick || !onTable) listed.push(...(await this.list(SHELF)));
      const untried = listed.filter((revision) => !failed.has(pathOf(revision)));
      const [revision] = revisionsOf(choose(untried), untried);
      // Another game is no stand-in for one that is there but cannot be read.
      if (!revision || (unread && revision.id !== unread.id)) return { listed, unread };
      try {
        const head = await read(revision);
        if (head) return { listed, head, unread };
      } catch {
        unread ??= revision;
      }
      failed.add(pathOf(revision));
    }
  }
}

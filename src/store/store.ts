import pLimit from 'p-limit';
import { AtomicFiles } from './atomic-files';
import type { Backup } from './backup';
import { PLATFORM, UnreadableError, attempt, type Dependencies, type Files } from './dependencies';
import { encodeRecord, sameRecord } from './format';
import { keptHeads, readGames, recentHeads } from './kept-games';
import type { PlayRecord } from './record';
import { restore, type Restored } from './restore';
import { entryOf, mostHomeIn, type Entry, type Result } from './result';
import { ResultLog } from './result-log';
import { retryingReads } from './retrying-files';
import { fitsLabel, gamesAmong, hasLabel, headsOf, topOf, type Label, type Saved } from './revision';
import { SaveQueue } from './save-queue';
import { CURRENT, SavedPlays, type Choice, type Found, type Opened } from './saved-plays';
import { convertSavedPuzzle } from './version-2';
import { Writer, type Base, type PlaySave } from './writer';

export { UnreadableError } from './dependencies';
export type { Files, Notice } from './dependencies';
export type { Base } from './writer';
export type StoreOptions = Pick<Dependencies, 'onNotice'> & Partial<Dependencies>;

/** One copy of a game, and the revision that its saves build on. */
export interface PlayCopy {
  readonly record: PlayRecord;
  readonly base: Base;
}

/** What there is besides the results. */
export interface Holdings {
  /** How many games `keptGames` would give. */
  readonly keptCount: number;
  /** The reset that `undoReset` can take back. */
  readonly lastReset?: number;
  /** Whether the results last read lack some that the disk refused. */
  readonly isIncomplete: boolean;
}

/** A locked rename is given up sooner, so a draft that lasts this long has lost its writer. */
const ABANDONED_AFTER_MS = 70_000;
const DIRECT_WAITS = { momentMs: 500, slowOpenMs: 3000 };
/** These calls pass through the editor's window. A busy one makes them take seconds, and draws no sooner itself. */
const INDIRECT_WAITS = { momentMs: 5000, slowOpenMs: 10_000 };

/**
 * The saved plays and results that all windows share; see docs/storage.md.
 * Saves never reject. Where the disk cannot be read, what opens a game rejects with an `UnreadableError`.
 */
export class Store {
  /** The longest that the picture or the player's input should wait for this disk. */
  readonly momentMs: number;
  /** The player is told if the current play takes longer than this to open. */
  readonly slowOpenMs: number;
  private readonly dependencies: Dependencies;
  private readonly files: AtomicFiles;
  private readonly plays: SavedPlays;
  private readonly log: ResultLog;
  private readonly queue: SaveQueue;
  private readonly inTurn = pLimit(1);
  private hasToldUnread = false;
  private cancelSweep: (() => void) | undefined;

  constructor(files: Files, options: StoreOptions) {
    ({ momentMs: this.momentMs, slowOpenMs: this.slowOpenMs } = files.isIndirect
      ? INDIRECT_WAITS
      : DIRECT_WAITS);
    this.dependencies = { ...PLATFORM, ...options };
    this.files = new AtomicFiles(retryingReads(files, this.dependencies.pause), this.dependencies);
    this.plays = new SavedPlays(this.files);
    this.log = new ResultLog(this.files, () => this.dependencies.onNotice('unreadableResults'));
    const writer = new Writer(this.plays, this.log, this.files.token, this.dependencies);
    this.queue = new SaveQueue(writer, () => this.send(), this.dependencies);
  }

  /** The play last put on the table by any window. Its base says if it had to fall back on an older revision. */
  async openCurrent(): Promise<PlayCopy | undefined> {
    this.cancelSweep ??= this.scheduleSweep();
    const cancelWatch = this.dependencies.after(this.slowOpenMs, async () => this.tellUnread());
    void this.inTurn(() => attempt(convertSavedPuzzle(this.files, this.plays)));
    const opening = this.openLatest(CURRENT, () => true);
    return this.tellingIfUnread(opening).finally(cancelWatch);
  }

  /** The current game, unless it is the one that is `shown`, or a save is still waiting. It never falls back. */
  openIfChanged(shown: PlayCopy): Promise<PlayCopy | undefined> {
    const isShown = ({ revision: { id, turn }, game }: Saved): boolean =>
      id === shown.record.id &&
      id === shown.base.id &&
      turn === shown.base.saved?.revision.turn &&
      sameRecord(encodeRecord(shown.record), game);
    const newest = async <T>(search: Promise<Found<T>>): Promise<T | undefined> => {
      const found = await attempt(search);
      if (!found || found.unread) throw new UnreadableError();
      return found.head;
    };
    const opening = this.inTurn(async () => {
      await this.queue.send();
      if (!this.queue.isEmpty) return undefined;
      const head = await newest(this.plays.find(CURRENT, shown.base.saved));
      const opened = head && !isShown(head) ? await newest(this.plays.open(CURRENT)) : undefined;
      return opened && this.queue.isEmpty ? this.copyOf(opened) : undefined;
    });
    return this.tellingIfUnread(opening);
  }

  /** A recent game. */
  open(id: string): Promise<PlayCopy | undefined> {
    return this.openLatest(
      () => id,
      (record) => record.id === id,
    );
  }

  /** The play of this kind that was last on the table: of one subject, if one is given. Games have no kind. */
  openLast(wanted: Label): Promise<PlayCopy | undefined> {
    return this.openLatest(
      (revisions) => topOf(revisions.filter((revision) => fitsLabel(revision, wanted)))?.id,
      (record) => hasLabel(record, wanted),
    );
  }

  /** The base of a game that has never been saved. */
  newBase(id: string): Base {
    return { id, author: this.files.token() };
  }

  /** Stores the record as what follows `base`. Resolves once it is durable, or refused and kept for a retry. */
  async save(
    record: PlayRecord,
    base: Base,
    options?: Partial<Pick<PlaySave, 'makeCurrent' | 'onWritten'>>,
  ): Promise<void> {
    this.queue.add({ record, base, makeCurrent: false, ...options });
    await this.send();
    options?.onWritten?.();
    await this.files.settled;
  }

  /** Adds a result that belongs to no saved play. */
  addNote(note: Entry): Promise<void> {
    this.queue.add({ note });
    return this.send();
  }

  /** Waits until every save so far is durable or refused. */
  async flush(): Promise<void> {
    await this.send();
    await this.files.settled;
  }

  /** One for each play that was moved in or had help, in no order. */
  entries(): Promise<Entry[]> {
    return this.inTurn(async () => {
      await this.queue.send();
      return this.readEntries();
    });
  }

  /** The entries, with how far each saved game has got. */
  results(): Promise<Result[]> {
    return this.inTurn(async () => {
      await this.queue.send();
      const readRecent = async (): Promise<Map<string, Result>> =>
        readGames(this.plays, await recentHeads(this.plays));
      const [entries, recent] = await Promise.all([this.readEntries(), readRecent()]);
      return entries.map((entry) => {
        const saved = recent.get(entry.id);
        return saved ? { ...entry, ...mostHomeIn(entry, saved), kept: saved.kept } : entry;
      });
    });
  }

  /** Every saved game as its own file tells it, whether or not it counts. Saves do not wait for these reads. */
  async keptGames(): Promise<Result[]> {
    await this.send();
    return [...(await readGames(this.plays, await keptHeads(this.plays))).values()];
  }

  /** Reads no file. */
  async holdings(): Promise<Holdings> {
    const [heads, lastReset] = await Promise.all([keptHeads(this.plays), this.log.lastReset()]);
    return {
      keptCount: heads.length,
      lastReset,
      isIncomplete: this.log.isIncomplete,
    };
  }

  /** Puts aside every result but that of the game in progress. What is saved stays. */
  resetStatistics(): Promise<void> {
    return this.inTurn(async () => {
      await this.queue.send();
      const { head } = await this.plays.find((revisions) => CURRENT(gamesAmong(revisions)));
      await this.log.reset();
      if (head?.game.played && !head.game.win) await this.log.add([entryOf(head, this.dependencies.now())]);
    });
  }

  /** Brings back what a reset put aside, and keeps all results since. */
  undoReset(reset: number): Promise<void> {
    return this.inTurn(() => this.log.undoReset(reset));
  }

  /** Every play and result. Rejects if any cannot be read, since a backup must not lack them unnoticed. */
  backUp(): Promise<Backup> {
    return this.inTurn(async () => {
      await this.queue.send();
      const heads = headsOf(await this.plays.listAll());
      const plays = await Promise.all(heads.map((head) => this.plays.readHead(head)));
      const results = await this.log.entries();
      if (this.log.isIncomplete) throw new UnreadableError();
      return { plays: plays.filter((saved) => saved !== undefined), results };
    });
  }

  /** Rejects if the disk refuses. What was added by then stays, and restoring again adds the rest. */
  restore(backup: Backup): Promise<Restored> {
    return this.inTurn(async () => {
      await this.queue.send();
      return restore(backup, this.plays, this.log);
    });
  }

  /** Stops the timers. Saves under way go on: `flush` waits for them. */
  dispose(): void {
    this.queue.close();
    this.cancelSweep?.();
  }

  private send(): Promise<void> {
    return this.inTurn(() => this.queue.send());
  }

  private async readEntries(): Promise<Entry[]> {
    return (await this.log.entries()).filter(({ turn, help }) => turn > 0 || help);
  }

  /** A save that is still waiting is later than anything on the disk. */
  private openLatest(
    choose: Choice,
    matches: (waiting: PlayRecord) => boolean,
  ): Promise<PlayCopy | undefined> {
    return this.inTurn(async () => {
      await this.queue.send();
      const found = await attempt(this.plays.open(choose));
      const waiting = this.queue.saves
        .filter((save) => 'record' in save)
        .filter(({ record }) => matches(record))
        .at(-1);
      if (waiting) return { record: waiting.record, base: waiting.base };
      if (!found || (found.unread && !found.head)) throw new UnreadableError();
      if (found.unread) this.tellUnread();
      return found.head && this.copyOf(found.head, found.unread !== undefined);
    });
  }

  private copyOf({ record, saved }: Opened, isFallback = false): PlayCopy {
    return { record, base: { ...this.newBase(record.id), saved, isFallback } };
  }

  private async tellingIfUnread(opening: Promise<PlayCopy | undefined>): Promise<PlayCopy | undefined> {
    try {
      const copy = await opening;
      if (!copy?.base.isFallback) this.hasToldUnread = false;
      return copy;
    } catch (error) {
      this.tellUnread();
      throw error;
    }
  }

  /** Once, until the current game has been read again. */
  private tellUnread(): void {
    if (!this.hasToldUnread) this.dependencies.onNotice('cannotRead');
    this.hasToldUnread = true;
  }

  /** Notes the drafts that are there now, and clears those that are still there later. */
  private scheduleSweep(): () => void {
    const drafts = attempt(this.files.drafts());
    return this.dependencies.after(ABANDONED_AFTER_MS, async () => {
      await attempt(this.inTurn(async () => this.files.sweep((await drafts) ?? [])));
      await this.files.settled;
    });
  }
}

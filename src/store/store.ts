import { AtomicFiles } from './atomic-files';
import { PLATFORM, UnreadableError, attempt, type Dependencies, type Files } from './dependencies';
import { encodeGame, sameGame } from './format';
import { PUZZLE_RESULTS, type PuzzleEntry } from './puzzle-format';
import { PuzzleStore } from './puzzle-store';
import { gameIdOf, type GameRecord } from './record';
import { GAME_RESULTS, entryOf, keptOf, mostHomeIn, type Entry, type Result } from './result';
import { ResultLog } from './result-log';
import { headsOf, topOf, type Revision, type Saved } from './revision';
import { retryingReads } from './retrying-files';
import { SaveQueue, sharingNotices } from './save-queue';
import { CURRENT, SavedGames, type Choice, type Found, type Opened } from './saved-games';
import { Writer, joinSaves, type Base, type Save } from './writer';

export { UnreadableError } from './dependencies';
export type { Files, Notice } from './dependencies';
export type { Base } from './writer';
export type StoreOptions = Pick<Dependencies, 'onNotice'> & Partial<Dependencies>;

/** One copy of a game, and the revision that its saves build on. */
export interface GameCopy {
  readonly record: GameRecord;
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

/** How many games `results` looks up on the shelf, at one read each. */
const RECENT_GAMES = 30;
/** A locked rename is given up sooner, so a draft that lasts this long has lost its writer. */
const ABANDONED_AFTER_MS = 70_000;
const MOMENT_MS = 500;
/** Through a busy editor window, a healthy save can take over a second. */
const INDIRECT_MOMENT_MS = 2000;
/** The player is told if the current game takes longer than this to open. */
export const SLOW_OPEN_MS = 3000;

/**
 * The saved games and results that all windows share; see docs/storage.md.
 * Saves never reject. Where the disk cannot be read, what opens a game rejects with an `UnreadableError`.
 */
export class GameStore {
  /** The longest that the picture or the player's input should wait for this disk. */
  readonly momentMs: number;
  readonly puzzles: PuzzleStore;
  private readonly dependencies: Dependencies;
  private readonly files: AtomicFiles;
  private readonly games: SavedGames;
  private readonly log: ResultLog<Entry>;
  private readonly puzzleLog: ResultLog<PuzzleEntry>;
  private readonly queue: SaveQueue<Save>;
  private lastTask: Promise<unknown> = Promise.resolve();
  private hasToldUnread = false;
  private cancelSweep: (() => void) | undefined;

  constructor(files: Files, options: StoreOptions) {
    this.momentMs = files.isIndirect ? INDIRECT_MOMENT_MS : MOMENT_MS;
    this.dependencies = { ...PLATFORM, ...options };
    this.files = new AtomicFiles(retryingReads(files, this.dependencies.pause), this.dependencies);
    this.games = new SavedGames(this.files);
    const onIncomplete = (): void => this.dependencies.onNotice('unreadableResults');
    this.log = new ResultLog(this.files, GAME_RESULTS, onIncomplete);
    this.puzzleLog = new ResultLog(this.files, PUZZLE_RESULTS, onIncomplete);
    const writer = new Writer(this.games, this.log, this.files.token, this.dependencies);
    // Each has a queue of its own, so that a refused puzzle holds up no game.
    const forQueues = sharingNotices(this.dependencies);
    const sendGames = (): Promise<void> => this.inTurn(() => this.queue.send());
    const sendPuzzles = (): Promise<void> => this.inTurn(() => this.puzzles.queue.send());
    this.queue = new SaveQueue((save) => writer.commit(save), joinSaves, sendGames, forQueues);
    this.puzzles = new PuzzleStore(this.files, this.puzzleLog, sendPuzzles, forQueues);
  }

  /** The game last put on the table by any window. Its base says if it had to fall back on an older revision. */
  async openCurrent(): Promise<GameCopy | undefined> {
    this.cancelSweep ??= this.scheduleSweep();
    const cancelWatch = this.dependencies.after(SLOW_OPEN_MS, async () => this.tellUnread());
    const opening = this.openLatest(CURRENT, () => true);
    return this.tellingIfUnread(opening).finally(cancelWatch);
  }

  /** The current game, unless it is the one that is `shown`, or a save is still waiting. It never falls back. */
  openIfChanged(shown: GameCopy): Promise<GameCopy | undefined> {
    const isShown = ({ revision: { id }, game }: Saved): boolean =>
      id === shown.record.id && id === shown.base.id && sameGame(encodeGame(shown.record), game);
    const newest = async <T>(search: Promise<Found<T>>): Promise<T | undefined> => {
      const found = await attempt(search);
      if (!found || found.unread) throw new UnreadableError();
      return found.head;
    };
    const opening = this.inTurn(async () => {
      await this.queue.send();
      if (!this.queue.isEmpty) return undefined;
      const head = await newest(this.games.find(CURRENT, shown.base.saved));
      const opened = head && !isShown(head) ? await newest(this.games.open(CURRENT)) : undefined;
      return opened && this.queue.isEmpty ? this.copyOf(opened) : undefined;
    });
    return this.tellingIfUnread(opening);
  }

  /** A recent game. */
  open(id: string): Promise<GameCopy | undefined> {
    return this.openLatest(
      () => id,
      (record) => record.id === id,
    );
  }

  /** The game of this daily deal that was last on the table. */
  openDaily(deal: number): Promise<GameCopy | undefined> {
    return this.openLatest(
      (revisions) => topOf(revisions.filter(({ daily }) => daily === deal))?.id,
      (record) => record.origin === 'daily' && record.game.deal === deal,
    );
  }

  /** The base of a game that has never been saved. */
  newBase(id: string): Base {
    return { id, author: this.files.token() };
  }

  /** Stores the record as what follows `base`. Resolves once it is durable, or refused and kept for a retry. */
  async save(
    record: GameRecord,
    base: Base,
    options?: Partial<Pick<Save, 'makeCurrent' | 'onWritten'>>,
  ): Promise<void> {
    this.queue.add({ record, base, makeCurrent: false, ...options });
    await this.inTurn(() => this.queue.send());
    options?.onWritten?.();
    await this.files.settled;
  }

  /** Waits until every save so far, of games and of puzzles, is durable or refused. */
  async flush(): Promise<void> {
    await this.inTurn(() => this.sendAll());
    await this.files.settled;
  }

  /** One for each game that counts or had help, in no order. */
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
      const [entries, recent] = await Promise.all([this.readEntries(), this.recent()]);
      return entries.map((entry) => {
        const saved = recent.get(entry.id);
        return saved ? { ...entry, ...mostHomeIn(entry, saved), kept: saved.kept } : entry;
      });
    });
  }

  /** Every saved game as its own file tells it, whether or not it counts. Saves do not wait for these reads. */
  async keptGames(): Promise<Result[]> {
    await this.flush();
    return [...(await this.readGames(await this.keptHeads())).values()];
  }

  /** Reads no file. */
  async holdings(): Promise<Holdings> {
    const [heads, lastReset] = await Promise.all([this.keptHeads(), this.log.lastReset()]);
    return {
      keptCount: heads.length,
      lastReset,
      isIncomplete: this.log.isIncomplete || this.puzzleLog.isIncomplete,
    };
  }

  /** Puts aside every result but that of the game in progress, and the history of puzzles. What is saved stays. */
  resetStatistics(): Promise<void> {
    return this.inTurn(async () => {
      await this.sendAll();
      const { head } = await this.games.find(CURRENT);
      await this.log.reset();
      if (head?.game.played && !head.game.win) await this.log.add(entryOf(head, this.dependencies.now()));
    });
  }

  /** Brings back what a reset put aside, and keeps all results since. */
  undoReset(reset: number): Promise<void> {
    return this.inTurn(() => this.log.undoReset(reset));
  }

  /** Stops the timers. Saves under way go on: `flush` waits for them. */
  dispose(): void {
    this.queue.close();
    this.puzzles.queue.close();
    this.cancelSweep?.();
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.lastTask.then(task);
    this.lastTask = attempt(result);
    return result;
  }

  private async sendAll(): Promise<void> {
    await this.queue.send();
    await this.puzzles.queue.send();
  }

  private async readEntries(): Promise<Entry[]> {
    return (await this.log.entries()).filter(({ turn, help }) => turn > 0 || help);
  }

  /** A save that is still waiting is later than anything on the disk. */
  private openLatest(
    choose: Choice,
    matches: (waiting: GameRecord) => boolean,
  ): Promise<GameCopy | undefined> {
    return this.inTurn(async () => {
      await this.queue.send();
      const found = await attempt(this.games.open(choose));
      const waiting = this.queue.saves.filter(({ record }) => matches(record)).at(-1);
      if (waiting) return { record: waiting.record, base: waiting.base };
      if (!found || (found.unread && !found.head)) throw new UnreadableError();
      if (found.unread) this.tellUnread();
      return found.head && this.copyOf(found.head, found.unread !== undefined);
    });
  }

  private copyOf({ record, saved }: Opened, isFallback = false): GameCopy {
    return { record, base: { ...this.newBase(record.id), saved, isFallback } };
  }

  private async tellingIfUnread(opening: Promise<GameCopy | undefined>): Promise<GameCopy | undefined> {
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

  private async recent(): Promise<Map<string, Result>> {
    const heads = headsOf(await this.games.listAll()).filter(({ played }) => played);
    const games = new Set([...new Set(heads.map(({ id }) => gameIdOf(id)))].slice(0, RECENT_GAMES));
    return this.readGames(heads.filter(({ id }) => games.has(gameIdOf(id))));
  }

  /** A deal that lies untouched on the table is not yet a game to go back to. */
  private async keptHeads(): Promise<Revision[]> {
    return headsOf(await this.games.listAll()).filter(({ played }, i) => played || i > 0);
  }

  /** By game, each with its forks. Only so many files are open at once. */
  private async readGames(heads: readonly Revision[]): Promise<Map<string, Result>> {
    const games = new Map<string, Result>();
    const read = async (head: Revision): Promise<Saved | undefined> =>
      (await this.games.read(head)) ?? (await this.games.find(() => head.id)).head;
    for (let from = 0; from < heads.length; from += RECENT_GAMES) {
      for (const saved of await Promise.all(
        heads
          .slice(from, from + RECENT_GAMES)
          .map(read)
          .map(attempt),
      )) {
        if (!saved) continue;
        const entry = entryOf(saved, saved.game.startedAt);
        const known = games.get(entry.id);
        games.set(entry.id, {
          ...(known ?? entry),
          ...mostHomeIn(known ?? entry, entry),
          kept: [...(known?.kept ?? []), keptOf(saved)],
        });
      }
    }
    return games;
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

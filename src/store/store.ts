import { AtomicFiles } from './atomic-files';
import { PLATFORM, attempt, type Dependencies, type Files } from './dependencies';
import { encodeGame, sameGame } from './format';
import { gameIdOf, type GameRecord } from './record';
import { entryOf, keptOf, type Entry, type Kept, type Result } from './result';
import { ResultLog } from './result-log';
import { headsOf, topOf, type Saved } from './revision';
import { SaveQueue } from './save-queue';
import { CURRENT, SavedGames, type Choice, type Opened } from './saved-games';
import { Writer, type Base } from './writer';

export type { Files, Notice } from './dependencies';
export type { Base } from './writer';
export type StoreOptions = Pick<Dependencies, 'onNotice'> & Partial<Dependencies>;

/** One copy of a game, and the revision that its saves build on. */
export interface GameCopy {
  readonly record: GameRecord;
  readonly base: Base;
}

/** How many games `results` looks up on the shelf, at one read each. */
const RECENT_GAMES = 30;
/** No write takes this long, so a draft that lasts has lost its writer. */
const ABANDONED_AFTER_MS = 10_000;

/**
 * The saved games and results that all windows share; see docs/storage.md.
 * Only `entries`, `results` and `resetStatistics` reject. Where the disk cannot be read, the others find no game.
 */
export class GameStore {
  private readonly dependencies: Dependencies;
  private readonly files: AtomicFiles;
  private readonly games: SavedGames;
  private readonly log: ResultLog;
  private readonly queue: SaveQueue;
  private lastTask: Promise<unknown> = Promise.resolve();
  private cancelSweep: (() => void) | undefined;

  constructor(files: Files, options: StoreOptions) {
    this.dependencies = { ...PLATFORM, ...options };
    this.files = new AtomicFiles(files, this.dependencies);
    this.games = new SavedGames(this.files);
    this.log = new ResultLog(this.files);
    const writer = new Writer(this.games, this.log, this.files.token, this.dependencies);
    this.queue = new SaveQueue(
      (save) => writer.commit(save),
      () => this.flush(),
      this.dependencies,
    );
  }

  /** The game last put on the table by any window. */
  openCurrent(): Promise<GameCopy | undefined> {
    this.cancelSweep ??= this.scheduleSweep();
    return this.openLatest(CURRENT, () => true);
  }

  /** The current game, unless it is the one that is `shown`, or a save is still waiting. */
  openIfChanged(shown: GameCopy): Promise<GameCopy | undefined> {
    const isShown = ({ revision: { id }, game }: Saved): boolean =>
      id === shown.record.id && id === shown.base.id && sameGame(encodeGame(shown.record), game);
    const read = async (): Promise<Opened | undefined> => {
      const { head } = await this.games.find(CURRENT, shown.base.saved);
      return head && !isShown(head) ? this.games.open(CURRENT) : undefined;
    };
    return this.inTurn(async () => {
      await this.queue.send();
      const opened = await attempt(read());
      return opened && this.queue.isEmpty ? this.copyOf(opened) : undefined;
    });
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

  /** Stores the record as what follows `base`. Resolves once it is written, or refused and kept for a retry. */
  save(record: GameRecord, base: Base, { makeCurrent = false } = {}): Promise<void> {
    this.queue.add({ record, base, makeCurrent });
    return this.flush();
  }

  flush(): Promise<void> {
    return this.inTurn(() => this.queue.send());
  }

  /** One for each game that counts or had help, in no order. */
  entries(): Promise<Entry[]> {
    return this.inTurn(async () => {
      await this.queue.send();
      return this.log.entries();
    });
  }

  /** The entries, with how far each saved game has got. */
  results(): Promise<Result[]> {
    return this.inTurn(async () => {
      await this.queue.send();
      const [entries, recent] = await Promise.all([this.log.entries(), this.recent()]);
      return entries.map((entry) =>
        recent.has(entry.id) ? { ...entry, kept: recent.get(entry.id) } : entry,
      );
    });
  }

  /** Forgets every result but that of the game in progress. Saved games stay. */
  resetStatistics(): Promise<void> {
    return this.inTurn(async () => {
      await this.queue.send();
      await this.log.reset();
      const { head } = await this.games.find(CURRENT);
      if (head?.game.played && !head.game.win) await this.log.add(entryOf(head, this.dependencies.now()));
      await attempt(this.log.compact());
    });
  }

  /** Stops the timers. Saves under way go on: `flush` waits for them. */
  dispose(): void {
    this.queue.close();
    this.cancelSweep?.();
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.lastTask.then(task);
    this.lastTask = attempt(result);
    return result;
  }

  /** A save that is still waiting is later than anything on the disk. */
  private openLatest(
    choose: Choice,
    matches: (waiting: GameRecord) => boolean,
  ): Promise<GameCopy | undefined> {
    return this.inTurn(async () => {
      await this.queue.send();
      const opened = await attempt(this.games.open(choose));
      const waiting = this.queue.latest(matches);
      return waiting ? { record: waiting.record, base: waiting.base } : opened && this.copyOf(opened);
    });
  }

  private copyOf({ record, saved }: Opened): GameCopy {
    return { record, base: { ...this.newBase(record.id), saved } };
  }

  private async recent(): Promise<Map<string, Kept[]>> {
    const heads = headsOf(await this.games.listAll()).filter(({ played }) => played);
    const games = [...new Set(heads.map(({ id }) => gameIdOf(id)))].slice(0, RECENT_GAMES);
    const recent = new Map(games.map((id): [string, Kept[]] => [id, []]));
    const wanted = heads.filter(({ id }) => recent.has(gameIdOf(id)));
    const read = wanted.map(
      async (head) => (await this.games.read(head)) ?? (await this.games.find(() => head.id)).head,
    );
    for (const saved of await Promise.all(read.map(attempt))) {
      if (saved) recent.get(gameIdOf(saved.revision.id))!.push(keptOf(saved));
    }
    return recent;
  }

  /** Notes the drafts that are there now, and clears those that are still there later. */
  private scheduleSweep(): () => void {
    const drafts = attempt(this.files.drafts());
    return this.dependencies.after(ABANDONED_AFTER_MS, async () => {
      await attempt(this.inTurn(async () => this.files.sweep((await drafts) ?? [])));
    });
  }
}

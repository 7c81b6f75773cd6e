import { Archive, CURRENT, type Choice, type Opened } from './archive';
import type { Files } from './files';
import { gameIdOf } from './ids';
import { Ledger } from './ledger';
import { Outbox } from './outbox';
import type { GameRecord } from './record';
import { entryOf, keptOf, type Kept, type Result } from './result';
import { headsOf, topOf } from './revision';
import { PLATFORM, attempt, type Surroundings } from './surroundings';
import { Vault } from './vault';
import { Writer } from './writer';

export type { Notice } from './surroundings';
export type StoreOptions = Pick<Surroundings, 'onNotice'> & Partial<Surroundings>;

/** How many games `results` looks up on the shelf, at one read each. */
const RECENT_GAMES = 30;
/** No write takes this long, so a draft that lasts has lost its writer. */
const ABANDONED_AFTER_MS = 10_000;

/**
 * One window's view of the saved games and results; see docs/storage.md.
 * Only `results` and `resetStatistics` reject. Where the disk cannot be read, the others find no game.
 */
export class GameStore {
  private readonly surroundings: Surroundings;
  private readonly vault: Vault;
  private readonly archive: Archive;
  private readonly ledger: Ledger;
  private readonly writer: Writer;
  private readonly outbox: Outbox;
  private lastTask: Promise<unknown> = Promise.resolve();
  private cancelSweep: (() => void) | undefined;

  constructor(files: Files, options: StoreOptions) {
    this.surroundings = { ...PLATFORM, ...options };
    this.vault = new Vault(files, this.surroundings);
    this.archive = new Archive(this.vault);
    this.ledger = new Ledger(this.vault);
    this.writer = new Writer(this.archive, this.ledger, this.vault.token, this.surroundings);
    this.outbox = new Outbox(
      (record) => this.writer.commit(record),
      () => this.flush(),
      this.surroundings,
    );
  }

  /** The game last put on the table by any window. */
  async current(): Promise<GameRecord | undefined> {
    this.cancelSweep ??= this.scheduleSweep();
    return this.fetch(
      () => this.archive.open(CURRENT),
      (opened) => this.writer.putOnTable(opened),
      () => true,
    );
  }

  /** The current game, if it is not what this window last loaded or saved. */
  catchUp(): Promise<GameRecord | undefined> {
    const openIfChanged = async (): Promise<Opened | undefined> => {
      const { head } = await this.archive.find(CURRENT, this.writer.base);
      if (head && !this.writer.shows(head)) return this.archive.open(CURRENT);
      // Another window may have played and come back to the same position: later saves go on from there.
      if (head && head.revision.nonce !== this.writer.base?.revision.nonce) this.writer.hold(head);
      return undefined;
    };
    return this.inTurn(async () => {
      const opened = await this.afterSaves(openIfChanged);
      if (!opened || !this.outbox.isEmpty) return undefined;
      this.writer.putOnTable(opened);
      return opened.record;
    });
  }

  /** A recent game. Saving it puts it on the table. */
  load(id: string): Promise<GameRecord | undefined> {
    return this.borrow(
      () => id,
      (record) => record.id === id,
    );
  }

  /** The game of this daily deal that was last on the table. */
  findDaily(deal: number): Promise<GameRecord | undefined> {
    return this.borrow(
      (revisions) => topOf(revisions.filter(({ daily }) => daily === deal))?.id,
      (record) => record.origin === 'daily' && record.game.deal === deal,
    );
  }

  /** Stores the record and makes it current. Resolves once it is written, or refused and kept for a retry. */
  save(record: GameRecord): Promise<void> {
    this.writer.expect(record);
    this.outbox.add(record);
    return this.flush();
  }

  async flush(): Promise<void> {
    await this.inTurn(() => this.outbox.send());
  }

  /** One for each game that counts, in no order. */
  results(): Promise<Result[]> {
    return this.inTurn(async () => {
      await this.outbox.send();
      const [entries, recent] = await Promise.all([this.ledger.entries(), this.recent()]);
      return entries.map((entry) =>
        recent.has(entry.id) ? { ...entry, kept: recent.get(entry.id) } : entry,
      );
    });
  }

  /** Forgets every result but that of the game in progress. Saved games stay. */
  resetStatistics(): Promise<void> {
    return this.inTurn(async () => {
      await this.outbox.send();
      await this.ledger.reset();
      const { head } = await this.archive.find(CURRENT);
      if (head?.game.played && !head.everWon) await this.ledger.add(entryOf(head, this.surroundings.now()));
      await attempt(this.ledger.compact());
    });
  }

  /** Stops the timers. Saves under way go on: `flush` waits for them. */
  dispose(): void {
    this.outbox.close();
    this.cancelSweep?.();
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.lastTask.then(task);
    this.lastTask = attempt(result);
    return result;
  }

  /** Reads again if a move is saved meanwhile, since that move was made without seeing what was read. */
  private async afterSaves<T>(read: () => Promise<T>): Promise<T | undefined> {
    for (;;) {
      const sent = await this.outbox.send();
      const value = await attempt(read());
      if (!sent || this.outbox.isEmpty) return value;
    }
  }

  private fetch(
    open: () => Promise<Opened | undefined>,
    take: (opened: Opened) => void,
    matches: (unsaved: GameRecord) => boolean,
  ): Promise<GameRecord | undefined> {
    return this.inTurn(async () => {
      const opened = await this.afterSaves(open);
      const unsaved = this.outbox.latest(matches);
      if (opened && !unsaved) take(opened);
      return unsaved ?? opened?.record;
    });
  }

  private borrow(choose: Choice, matches: (unsaved: GameRecord) => boolean): Promise<GameRecord | undefined> {
    return this.fetch(
      () => this.archive.open(choose),
      (opened) => this.writer.lend(opened),
      matches,
    );
  }

  private async recent(): Promise<Map<string, Kept[]>> {
    const heads = headsOf(await this.archive.listAll()).filter(({ played }) => played);
    const games = [...new Set(heads.map(({ id }) => gameIdOf(id)))].slice(0, RECENT_GAMES);
    const recent = new Map(games.map((id): [string, Kept[]] => [id, []]));
    const wanted = heads.filter(({ id }) => recent.has(gameIdOf(id)));
    const read = wanted.map(
      async (head) => (await this.archive.read(head)) ?? (await this.archive.find(() => head.id)).head,
    );
    for (const saved of await Promise.all(read.map(attempt))) {
      if (saved) recent.get(gameIdOf(saved.revision.id))!.push(keptOf(saved));
    }
    return recent;
  }

  /** Notes the drafts that are there now, and clears those that are still there later. */
  private scheduleSweep(): () => void {
    const drafts = attempt(this.vault.drafts());
    return this.surroundings.after(ABANDONED_AFTER_MS, async () => {
      await attempt(this.inTurn(async () => this.vault.sweep((await drafts) ?? [])));
    });
  }
}

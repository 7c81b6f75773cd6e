import type { Game } from '../engine/game';
import type { Archive, Opened } from './archive';
import { encodeGame, sameGame, samePlay, sameRating, type StoredGame } from './format';
import { forkIdOf } from './ids';
import type { Ledger } from './ledger';
import type { GameRecord } from './record';
import { entryOf, ratingEntryOf } from './result';
import { follows, newestFirst, topOf, type Revision, type Saved } from './revision';
import { successorOf, type Change } from './successor';
import { attempt, type Surroundings } from './surroundings';

/** This window's hold on one game. */
interface Hold {
  /** Where its saves go: the game's id, or a fork's once another window has overtaken it. */
  id: string;
  author: string;
  /** The revision whose play the window has. */
  base?: Saved;
  /** The game as the window has it, which may lack another window's clock or rating. */
  shown?: StoredGame;
  /** The turn for which the ledger has been told that the game counts. */
  counted?: number;
}

/** Whether `head` holds play that the window has not seen. */
const overtakes = (head: Saved, { author, base }: Hold): boolean =>
  head.revision.author !== author &&
  (!base || (!follows(base, head.revision) && newestFirst(head.revision, base.revision) < 0));

/** Turns one window's saves into revisions and results, without ever displacing play that it has not seen. */
export class Writer {
  private readonly holds = new Map<string, Hold>();
  /** The id of the game on this window's table. */
  private table: string | undefined;
  private tableGame: Game | undefined;
  /** States that another window's play has replaced on this table: a parting save of one must not bring it back. */
  private readonly replaced = new WeakSet<Game>();
  private readonly lent = new WeakMap<Game, Saved>();

  constructor(
    private readonly archive: Archive,
    private readonly ledger: Ledger,
    private readonly token: () => string,
    private readonly surroundings: Surroundings,
  ) {}

  /** The revision that this window's table shows. */
  get base(): Saved | undefined {
    return this.onTable?.base;
  }

  shows({ revision, game }: Saved): boolean {
    const hold = this.onTable;
    return hold?.id === revision.id && this.table === hold.id && !!hold.shown && sameGame(hold.shown, game);
  }

  /** The window has been given a game. If it is the one on its table, it may only look, and play on as before. */
  lend(opened: Opened): void {
    if (opened.record.id === this.table) this.lent.set(opened.record.game, opened);
    else this.hold(opened);
  }

  /** The window is about to save this record: if it was lent, the window has now taken it up. */
  expect({ game }: GameRecord): void {
    const saved = this.lent.get(game);
    if (this.lent.delete(game)) this.hold(saved!);
  }

  putOnTable(opened: Opened): void {
    const { id, game } = opened.record;
    const unchanged = id === this.table && this.base && samePlay(this.base.game, opened.game);
    if (this.tableGame && !unchanged) this.replaced.add(this.tableGame);
    this.hold(opened);
    this.table = id;
    this.tableGame = game;
  }

  /** Later saves of this game go on from this revision. */
  hold({ revision, game, everWon, lineage }: Saved): void {
    const base = { revision, game, everWon, lineage };
    this.holds.set(revision.id, { id: revision.id, author: this.token(), base, shown: game });
  }

  /** Rejects if the disk refuses; it is then safe to commit the same record again. */
  async commit(record: GameRecord): Promise<void> {
    if (this.replaced.has(record.game)) return;
    const hold = this.holds.get(record.id) ?? { id: record.id, author: this.token() };
    this.holds.set(record.id, hold);
    const game = encodeGame(record);
    const arrives = record.id !== this.table;
    const moved = !hold.base || !samePlay(game, hold.base.game);
    const { head, listed } = await this.archive.find(() => hold.id, hold.base);
    if (!head || !overtakes(head, hold) || samePlay(game, head.game)) {
      const takesTable = arrives || (moved && hold.id === record.id);
      const parent = this.parentFor(hold, head);
      const isThere = parent && parent === head && sameGame(game, parent.game);
      if (isThere && (!takesTable || topOf(listed)?.id === hold.id)) hold.base = parent;
      else await this.write(hold, { game, parent, takesTable }, listed);
    } else if (moved) {
      this.divert(hold);
      await this.write(hold, { game, parent: hold.base, takesTable: false }, listed);
    } else if (arrives) {
      // The player asked for this game, so it becomes current, but with the newer play.
      await this.write({ ...hold }, { game: head.game, parent: head, takesTable: true }, listed);
      this.surroundings.onNotice('superseded');
    }
    hold.shown = game;
    this.table = record.id;
    this.tableGame = record.game;
  }

  private get onTable(): Hold | undefined {
    return this.table === undefined ? undefined : this.holds.get(this.table);
  }

  /** The newer of the two. The head is the older one only if a newer file has been damaged or deleted. */
  private parentFor(hold: Hold, head: Saved | undefined): Saved | undefined {
    // One author's plays must form one line, and here the window joins another.
    if (head && overtakes(head, hold)) hold.author = this.token();
    return !head || (hold.base && newestFirst(hold.base.revision, head.revision) < 0) ? hold.base : head;
  }

  private divert(hold: Hold): void {
    hold.id = forkIdOf(hold.id, hold.author);
    this.surroundings.onNotice('superseded');
  }

  private async write(
    hold: Hold,
    change: Omit<Change, 'id' | 'author'>,
    listed: readonly Revision[],
  ): Promise<void> {
    const saved = successorOf({ ...change, id: hold.id, author: hold.author }, listed, this.token());
    // The result goes first: after a kill in between, a win that is made again still counts once.
    const entered = await this.enter(hold, saved, change.parent);
    await this.archive.write(saved);
    hold.base = saved;
    await attempt(this.tidy(hold, saved, listed));
    if (entered) await attempt(this.ledger.compact());
  }

  /** Tells the ledger what it does not know yet, if there is anything. */
  private async enter(hold: Hold, saved: Saved, parent: Saved | undefined): Promise<boolean> {
    const { game, revision, everWon } = saved;
    if (!game.played) return false;
    const isPlay = !parent?.everWon && (revision.tick === 0 || !parent?.game.played);
    if (isPlay && (everWon || hold.counted !== revision.turn)) {
      await this.ledger.add(entryOf(saved, this.surroundings.now()));
      hold.counted = revision.turn;
      return true;
    }
    if (!parent || sameRating(game.rating, parent.game.rating)) return false;
    await this.ledger.add(ratingEntryOf(saved));
    return true;
  }

  /** Looks again, because another window may have written at the same moment; at least one sees the other. */
  private async tidy(hold: Hold, saved: Saved, before: readonly Revision[]): Promise<void> {
    const { revision } = saved;
    const { head, listed } = await this.archive.find(() => revision.id, saved);
    if (head && !follows(head, revision) && revision.tick === 0) {
      this.divert(hold);
      await this.archive.fork(revision);
    }
    const all = [...new Map([...before, ...listed].map((each) => [each.nonce + each.id, each])).values()];
    if (head) await this.archive.thin(head, all);
    await this.archive.clearTable(listed);
    if (topOf(before)?.id !== revision.id) await this.archive.prune(all);
  }
}

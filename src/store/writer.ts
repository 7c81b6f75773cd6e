import { attempt, type Dependencies } from './dependencies';
import { encodeRecord, sameData, sameRecord, sameMoves, sameRating, type StoredRecord } from './format';
import { forkIdOf, type PlayRecord } from './record';
import { entryOf, factsOf, type Entry } from './result';
import type { ResultLog } from './result-log';
import {
  TABLE,
  follows,
  gamesAmong,
  headsOf,
  newestFirst,
  topOf,
  type Revision,
  type Saved,
} from './revision';
import type { SavedPlays } from './saved-plays';
import { successorOf, type Change } from './successor';

/**
 * The revision that one copy of a game builds on. Whoever holds the copy passes it with every save.
 * Play does not wait for the disk, so each write moves it on, for the saves that are queued behind.
 */
export interface Base {
  /** The revision whose play the copy has; none for a new game. */
  saved?: Saved;
  /** Where its saves go: the game's id, or a fork's once another window has overtaken it. */
  id: string;
  author: string;
  /** The turn for which the log has been told that the game counts. */
  counted?: number;
  /** It was opened because a newer revision could not be read. */
  isFallback?: boolean;
  /** Its game came to the table while the current one could not be read, so the first write looks that up. */
  replacesUnread?: boolean;
  /** The game that it turned out to replace. */
  replaced?: string;
}

/** A play to save, or a result that belongs to none. */
export type Save = PlaySave | { readonly note: Entry };

export interface PlaySave {
  readonly record: PlayRecord;
  readonly base: Base;
  /** The player has chosen this game. Without this, only a move makes a game the current one. */
  readonly makeCurrent: boolean;
  /** Called as soon as the revision is written, before the tidying; or once it is refused, or needs no write. */
  readonly onWritten?: () => void;
}

/** The last move of each day must reach the results. */
export const joinSaves = (last: Save, next: Save): Save | undefined =>
  'record' in last &&
  'record' in next &&
  last.base === next.base &&
  (last.record.movedOn ?? next.record.movedOn) === next.record.movedOn
    ? { ...next, makeCurrent: next.makeCurrent || last.makeCurrent }
    : undefined;

/** Whether `head` was written by another window, after the base. */
const overtakes = (head: Saved, { author, saved }: Base): boolean =>
  head.revision.author !== author &&
  (!saved || (!follows(saved, head.revision) && newestFirst(head.revision, saved.revision) < 0));

/** Turns saves into revisions and results, without ever displacing play that their base has not seen. */
export class Writer {
  constructor(
    private readonly plays: SavedPlays,
    private readonly log: ResultLog,
    private readonly token: () => string,
    private readonly dependencies: Dependencies,
  ) {}

  /** Rejects if the disk refuses; it is then safe to commit the same save again. */
  commit(save: Save): Promise<void> {
    return 'note' in save ? this.log.add([save.note]) : this.commitPlay(save);
  }

  private async commitPlay({ record, base, makeCurrent, onWritten }: PlaySave): Promise<void> {
    const { head, listed, unread } = await this.plays.find(() => base.id, base.saved, true);
    const top = topOf(listed)?.id;
    if (base.replacesUnread && top !== base.id) base.replaced ??= topOf(gamesAmong(listed))?.id;
    base.replacesUnread = false;
    const game = encodeRecord({ ...record, previous: record.previous ?? base.replaced });
    const moved = !base.saved || !sameMoves(game, base.saved.game);
    const write = (change: Omit<Change, 'id' | 'author'>, on = base): Promise<void> =>
      this.write(on, change, listed, onWritten);
    if (unread) {
      // It may hold newer play, so nothing is written over it.
      if (!moved && !makeCurrent && game.helped === base.saved?.game.helped) return;
      const takesTable = makeCurrent || base.isFallback === true;
      if (takesTable) base.id = forkIdOf(base.id, base.author);
      else this.divert(base);
      return write({ game, parent: base.saved, takesTable });
    }
    // Another window may have made the same move, or have played and come back to where the base is.
    const isKnown = (other: Saved): boolean =>
      sameMoves(game, other.game) || (!!base.saved && sameMoves(base.saved.game, other.game));
    if (!head || !overtakes(head, base) || isKnown(head)) {
      const takesTable = makeCurrent || (moved && base.id === record.id);
      const parent = this.parentFor(base, head);
      const isThere = parent && parent === head && sameRecord(game, parent.game);
      if (isThere && (!takesTable || top === base.id)) base.saved = parent;
      else await write({ game, parent, takesTable });
    } else if (moved) {
      this.divert(base);
      await write({ game, parent: base.saved, takesTable: false });
    } else if (makeCurrent) {
      // The game becomes current, but with the newer play. The base stays behind, as its copy does.
      await write({ game: head.game, parent: head, takesTable: true }, { ...base });
      this.dependencies.onNotice('superseded');
    }
  }

  /** The newer of the two. The head is the older one only if a newer file has been damaged or deleted. */
  private parentFor(base: Base, head: Saved | undefined): Saved | undefined {
    // One author's plays must form one line, and here the window joins another.
    if (head && overtakes(head, base)) base.author = this.token();
    return !head || (base.saved && newestFirst(base.saved.revision, head.revision) < 0) ? base.saved : head;
  }

  private divert(base: Base): void {
    base.id = forkIdOf(base.id, base.author);
    this.dependencies.onNotice('superseded');
  }

  private async write(
    base: Base,
    change: Omit<Change, 'id' | 'author'>,
    listed: readonly Revision[],
    onWritten?: () => void,
  ): Promise<void> {
    const saved = successorOf({ ...change, id: base.id, author: base.author }, listed, this.token());
    // The result goes first: after a kill in between, a win that is made again still counts once.
    const entered = await this.enter(base, saved, change.parent?.game, listed);
    await this.plays.write(saved);
    base.saved = saved;
    onWritten?.();
    await attempt(this.tidy(base, saved, listed));
    if (entered) await attempt(this.log.compact());
  }

  /** Tells the log what it does not know yet, if there is anything. */
  private async enter(
    base: Base,
    saved: Saved,
    before: StoredRecord | undefined,
    listed: readonly Revision[],
  ): Promise<boolean> {
    const { game, revision } = saved;
    const isPlay = (revision.tick === 0 || !before?.played) && base.counted !== revision.turn;
    const counts = game.played && !before?.win && (isPlay || game.win !== undefined);
    const isHelped = game.helped && !before?.helped;
    const hasNewFacts =
      game.played && !(before && sameRating(game.rating, before.rating) && sameData(game, before));
    const isNewDay = game.movedOn !== before?.movedOn;
    if (!counts && !isHelped && !hasNewFacts && !isNewDay) return false;
    const at = this.dependencies.now();
    // A game on the shelf keeps its old turn, but the help comes now.
    const help = { turn: Math.max(revision.turn, topOf(listed)?.turn ?? 0), at };
    await this.log.add([{ ...(counts ? entryOf(saved, at) : factsOf(saved)), ...(isHelped && { help }) }]);
    if (counts) base.counted = revision.turn;
    return true;
  }

  /** Looks again, because another window may have written at the same moment; at least one sees the other. */
  private async tidy(base: Base, saved: Saved, before: readonly Revision[]): Promise<void> {
    const { revision } = saved;
    const { head, listed } = await this.plays.find(() => revision.id, saved);
    if (head && !follows(head, revision) && revision.tick === 0) {
      this.divert(base);
      await this.plays.fork(revision);
    }
    const all = [...new Map([...before, ...listed].map((each) => [each.nonce + each.id, each])).values()];
    if (head) await this.plays.thin(head, all);
    await this.enterLeaving(listed);
    await this.plays.clearTable(listed);
    if (topOf(before)?.id !== revision.id) await this.plays.prune(all);
  }

  /** Enters how far a game got before it is shelved, so that after a kill in between the next save does it. */
  private async enterLeaving(listed: readonly Revision[]): Promise<void> {
    const [, ...leaving] = headsOf(listed);
    for (const head of gamesAmong(leaving).filter(({ folder, played }) => folder === TABLE && played)) {
      const saved = await attempt(this.plays.read(head));
      if (!saved || saved.game.win) continue;
      await this.log.add([factsOf(saved)]);
      await attempt(this.log.compact());
    }
  }
}

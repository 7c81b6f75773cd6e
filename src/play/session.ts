import type { Game } from '../engine/game';
import type { PlayRecord } from '../store/record';
import type { Entry } from '../store/result';
import { hasLabel, type Label } from '../store/revision';
import type { Base, PlayCopy, Store } from '../store/store';
import { DiskWait } from './disk-wait';
import { gameAsDealt, isGame, isUnfinished, withGame, withWin } from './records';
import { Stopwatch } from './stopwatch';

/** A running clock is saved at the first beat after this long, so that less than 5 s of it can be lost. */
const CLOCK_SAVE_MS = 3500;

/** The way back goes further, but through the store. */
const GAMES_IN_MEMORY = 10;

/** A play that can be put on the table. A new one has no base. */
export interface OpenedPlay {
  readonly record: PlayRecord;
  readonly base?: Base;
}

export interface SessionState {
  /** With its clock read now. */
  readonly record: PlayRecord;
  readonly clockRunning: boolean;
  /** The game that `goBack` returns to. It is never a puzzle or a lesson. */
  readonly previous?: PlayRecord;
  /** The game stands as it did when another was taken back, so that redo returns to that one. */
  readonly canGoForward: boolean;
}

/** The game in progress: the one on the table, or the one that waits behind a puzzle or a lesson. */
export const gameOf = (state: SessionState | undefined): PlayRecord | undefined =>
  state && isGame(state.record) ? state.record : state?.previous;

/** The play on the table: its record, its clock, its saving, and the games that it replaced. */
export class Session {
  /** Set while something that the player is about to see is on its way to the disk. */
  saving?: Promise<void>;
  readonly diskWait: DiskWait;
  /** The play on the table, as it was last opened or saved. */
  private table?: PlayCopy;
  /** Counts the time since the play was opened or saved. */
  private stopwatch?: Stopwatch;
  /** The store has been asked for the current game, and has not given it yet. */
  private isUnread = false;
  /** A game that was dealt unasked meanwhile. It is not saved, and gives way, until the player moves in it. */
  private standIn?: Base;
  private dealsUnasked = false;
  private missesCurrent = false;
  private missesPrevious = false;
  private attended = false;
  private behind: PlayCopy[] = [];
  private ahead: { readonly copy: PlayCopy; readonly fromCursor: number }[] = [];

  /** `onChange` follows every change of `state` but the clock's ticking. */
  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
    /** The player's own date, as YYYYMMDD. */
    private readonly today: () => number,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.diskWait = new DiskWait(store.momentMs);
  }

  /** None before the first game. */
  get state(): SessionState | undefined {
    if (!this.table) return undefined;
    const record = this.current;
    return {
      record,
      clockRunning: this.clockRunning,
      previous: this.previous?.record,
      canGoForward: this.ahead.at(-1)?.fromCursor === record.game.cursor,
    };
  }

  /** The record, with its clock read now. */
  get current(): PlayRecord {
    return this.copy.record;
  }

  /** A recent game, for a look or for `begin`. */
  async open(id: string): Promise<OpenedPlay | undefined> {
    return this.table?.record.id === id ? this.copy : this.store.open(id);
  }

  /** The play with this label that was last on the table. */
  async openLast(label: Label): Promise<OpenedPlay | undefined> {
    return this.table && hasLabel(this.table.record, label) ? this.copy : this.store.openLast(label);
  }

  /** The game before the play on the table, if it is at hand. */
  get previous(): OpenedPlay | undefined {
    return this.behind.at(-1);
  }

  /** The last `catchUp` met a file that could not be read, so it should be tried again. */
  get needsRetry(): boolean {
    return this.missesCurrent || this.missesPrevious;
  }

  /** Whether the store is known to hold no game. */
  get isFirstUse(): boolean {
    return !this.table && !this.isUnread;
  }

  /** Takes up what the store holds, at the start or after another window's play. Says whether it did. */
  async catchUp(): Promise<boolean> {
    const shown = this.table;
    if (!shown) this.isUnread = true;
    let latest: PlayCopy | undefined;
    try {
      latest = await (shown && !this.standIn ? this.store.openIfChanged(shown) : this.store.openCurrent());
    } catch {
      this.missesCurrent = true;
      return false;
    }
    this.missesCurrent = latest?.base.isFallback === true;
    const previous = latest && (await this.openPrevious(latest.record));
    // What was saved meanwhile may be newer than what was read.
    if (this.table !== shown) return this.catchUp();
    const { standIn } = this;
    this.isUnread = false;
    this.standIn = undefined;
    if (!latest) {
      if (standIn) void this.store.save(this.current, standIn);
      else if (shown && this.missesPrevious) await this.refillBehind();
      return false;
    }
    this.behind = previous ? [previous] : [];
    this.ahead = [];
    this.setTable(latest);
    this.onChange();
    return true;
  }

  /** Runs a deal that the player did not ask for, which must not replace a game that has yet to be read. */
  async dealUnasked(deal: () => Promise<void>): Promise<void> {
    this.dealsUnasked = true;
    await deal().finally(() => (this.dealsUnasked = false));
  }

  /** Puts another play on the table. The one that was there is kept, and can be gone back to if it is a game. */
  begin({ record, base = this.store.newBase(record.id) }: OpenedPlay): void {
    if (record.id === this.table?.record.id) return;
    const left = this.table && !this.standIn ? this.leave() : undefined;
    const leavesGame = left !== undefined && isGame(left.record);
    const previous = leavesGame ? left.record.id : left?.record.previous;
    base.replacesUnread = this.isUnread && previous === undefined;
    this.standIn = base.replacesUnread && this.dealsUnasked ? base : undefined;
    this.ahead = [];
    // An older copy of a resumed game must not come back over the play that follows.
    this.behind = this.behind.filter((copy) => copy.record.id !== record.id);
    if (leavesGame) this.behind = [...this.behind, left].slice(-GAMES_IN_MEMORY);
    // A game that has only waited keeps the way back that it had.
    this.switchTo({ record: previous === record.id ? record : { ...record, previous }, base });
    void this.refillBehind();
  }

  /** Returns to the game before, from which `goForward` leads here again. */
  goBack(): void {
    this.ahead.push({ copy: this.leave(), fromCursor: this.previous!.record.game.cursor });
    this.takeBack();
  }

  /** Returns to the game before for good. */
  takeBack(): void {
    this.switchTo(this.behind.pop()!);
    void this.refillBehind();
  }

  goForward(): void {
    this.behind.push(this.leave());
    this.switchTo(this.ahead.pop()!.copy);
  }

  setGame(game: Game): void {
    const { current } = this;
    if (game.steps !== current.game.steps) this.ahead = [];
    this.standIn = undefined;
    this.showOnceSaved(this.save(withGame(current, game, this.today())));
    this.onChange();
  }

  amend(facts: Partial<Pick<PlayRecord, 'rating' | 'helped' | 'data'>>): void {
    const saved = this.save({ ...this.current, ...facts });
    // A rating can be worked out again, so nothing waits for it.
    if (!facts.rating) this.showOnceSaved(saved);
    this.onChange();
  }

  /** A second try goes on as an ordinary game, with all the rotations that were dealt. */
  makeOrdinary(facts?: Pick<PlayRecord, 'helped'>): void {
    this.showOnceSaved(
      this.save({ ...this.current, ...facts, kind: 'game', game: gameAsDealt(this.current) }),
    );
    this.onChange();
  }

  /** For a play whose task is met before its cards are home. */
  markWon(): void {
    this.showOnceSaved(this.save(withWin(this.current, this.today())));
    this.onChange();
  }

  /** Adds a result that belongs to no play. */
  addNote(note: Entry): void {
    this.showOnceSaved(this.store.addNote(note));
  }

  /** Marks the play on the table, unless another is given. */
  markHelped({ record, base }: OpenedPlay = this.copy): void {
    if (record.id === this.table?.record.id)
      return this.current.helped ? undefined : this.amend({ helped: true });
    if (record.helped || !base) return;
    const helped = { record: { ...record, helped: true }, base };
    const latest = (copy: PlayCopy): PlayCopy => (copy.record.id === record.id ? helped : copy);
    this.behind = this.behind.map(latest);
    this.ahead = this.ahead.map((later) => ({ ...later, copy: latest(later.copy) }));
    this.showOnceSaved(this.write(helped));
  }

  /** The clock runs only while the player has the game before them. */
  setAttended(attended: boolean): void {
    const wasRunning = this.clockRunning;
    this.attended = attended;
    if (wasRunning && !attended) void this.save();
    else if (!wasRunning && this.table) this.setTable(this.table);
    if (this.clockRunning !== wasRunning) this.onChange();
  }

  /** To be called every `BEAT_MS` while the clock runs. */
  beat(): void {
    if (!this.stopwatch) return;
    const hasSlept = this.stopwatch.beat();
    if (this.stopwatch.elapsedMs >= CLOCK_SAVE_MS) void this.diskWait.for(this.save());
    // The page's clock has run on.
    if (hasSlept) this.onChange();
  }

  /** Waits until every save so far is written, or refused and kept for a retry. */
  flush(): Promise<void> {
    return this.store.flush();
  }

  private get clockRunning(): boolean {
    return this.stopwatch !== undefined;
  }

  /** The play on the table, with its clock read now. */
  get copy(): PlayCopy {
    if (!this.table) throw new Error('No game has been dealt.');
    if (!this.stopwatch) return this.table;
    const { record, base } = this.table;
    const elapsedMs = record.elapsedMs + this.stopwatch.elapsedMs;
    return { record: { ...record, elapsedMs }, base };
  }

  private setTable(copy: PlayCopy): void {
    this.table = copy;
    this.stopwatch = this.attended && isUnfinished(copy.record) ? new Stopwatch(this.now) : undefined;
  }

  private save(record = this.current): Promise<void> {
    const { base } = this.copy;
    this.setTable({ record, base });
    return this.write({ record, base });
  }

  /** Resolves as soon as it is on the disk, or refused. */
  private write({ record, base }: PlayCopy, makeCurrent = false): Promise<void> {
    if (base === this.standIn) return Promise.resolve();
    return new Promise((onWritten) => void this.store.save(record, base, { makeCurrent, onWritten }));
  }

  /** Saves the clock of the play on the table, which another is about to replace. */
  private leave(): PlayCopy {
    if (this.clockRunning) void this.save();
    return this.table!;
  }

  private switchTo(copy: PlayCopy): void {
    this.setTable(copy);
    this.showOnceSaved(this.write(copy, true));
    this.onChange();
  }

  private showOnceSaved(saved: Promise<void>): void {
    const saving = this.diskWait.for(saved)?.then(() => {
      if (this.saving === saving) this.saving = undefined;
    });
    this.saving = saving;
  }

  private async openPrevious({ previous }: PlayRecord): Promise<PlayCopy | undefined> {
    this.missesPrevious = false;
    if (previous === undefined) return undefined;
    return this.store.open(previous).catch(() => void (this.missesPrevious = true));
  }

  /** Keeps the way back one game ahead of the player. */
  private async refillBehind(): Promise<void> {
    this.missesPrevious = false;
    if (this.behind.length > 0) return;
    const from = this.current;
    const previous = await this.openPrevious(from);
    const isAhead = this.ahead.some(({ copy }) => copy.record.id === from.previous);
    if (!previous || isAhead || this.behind.length > 0 || this.current.id !== from.id) return;
    this.behind.push(previous);
    this.onChange();
  }
}

import type { Game } from '../engine/game';
import type { GameRecord } from '../store/record';
import type { Base, GameCopy, GameStore } from '../store/store';
import { atMost } from './at-most';
import { isUnfinished, onLeaving, withGame } from './records';

/** A win waits this long for a slow disk before it is shown all the same. */
const WIN_SAVE_MS = 1500;

/** A game that can be put on the table. A new one has no base. */
export interface OpenedGame {
  readonly record: GameRecord;
  readonly base?: Base;
}

export interface SessionState {
  /** With its clock read now. */
  readonly record: GameRecord;
  readonly clockRunning: boolean;
  /** The game that `goBack` returns to. */
  readonly previous?: GameRecord;
  /** The game stands as it did when another was taken back, so that redo returns to that one. */
  readonly canGoForward: boolean;
}

/** The game in progress: its record, its clock, its saving, and the games that it replaced. */
export class Session {
  /** Set while a win is on its way to the disk. */
  savingWin?: Promise<void>;
  /** The game on the table, as it was last opened or saved. */
  private table?: GameCopy;
  private clockStart?: number;
  private attended = false;
  private behind: GameCopy[] = [];
  private ahead: { readonly copy: GameCopy; readonly fromCursor: number }[] = [];

  /** `onChange` follows every change of `state` but the clock's ticking, and the end of `savingWin`. */
  constructor(
    private readonly store: GameStore,
    private readonly onChange: () => void,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** None before the first game. */
  get state(): SessionState | undefined {
    if (!this.table) return undefined;
    const record = this.current;
    return {
      record,
      clockRunning: this.clockRunning,
      previous: this.behind.at(-1)?.record,
      canGoForward: this.ahead.at(-1)?.fromCursor === record.game.cursor,
    };
  }

  /** The record, with its clock read now. */
  get current(): GameRecord {
    return this.copy.record;
  }

  /** A recent game, for a look or for `begin`. */
  async open(id: string): Promise<OpenedGame | undefined> {
    return this.table?.record.id === id ? this.copy : this.store.open(id);
  }

  /** The game of this daily deal that was last on the table. */
  async openDaily(deal: number): Promise<OpenedGame | undefined> {
    const record = this.table?.record;
    return record?.origin === 'daily' && record.game.deal === deal ? this.copy : this.store.openDaily(deal);
  }

  /** Takes up what the store holds, at the start or after another window's play. Says whether it did. */
  async catchUp(): Promise<boolean> {
    const shown = this.table;
    const latest = await (shown ? this.store.openIfChanged(shown) : this.store.openCurrent());
    const previous = latest && (await this.openPrevious(latest.record));
    // What was saved meanwhile may be newer than what was read.
    if (this.table !== shown) return this.catchUp();
    if (!latest) return false;
    this.behind = previous ? [previous] : [];
    this.ahead = [];
    this.setTable(latest);
    this.onChange();
    return true;
  }

  /** Puts another game on the table. The one that was there is kept, and can be gone back to. */
  begin({ record, base = this.store.newBase(record.id) }: OpenedGame): void {
    const previous = this.table?.record.id;
    if (record.id === previous) return;
    this.ahead = [];
    // An older copy of a resumed game must not come back over the play that follows.
    this.behind = this.behind.filter((copy) => copy.record.id !== record.id);
    if (this.table) this.behind.push(this.leave());
    this.switchTo({ record: { ...record, previous }, base });
  }

  goBack(): void {
    const previous = this.behind.pop()!;
    this.ahead.push({ copy: this.leave(), fromCursor: previous.record.game.cursor });
    this.switchTo(previous);
    void this.refillBehind();
  }

  goForward(): void {
    this.behind.push(this.leave());
    this.switchTo(this.ahead.pop()!.copy);
  }

  setGame(game: Game): void {
    const { current } = this;
    if (game.steps !== current.game.steps) this.ahead = [];
    const record = withGame(current, game);
    const saved = this.save(record);
    if (record.win !== current.win) this.awaitWin(saved);
    this.onChange();
  }

  amend(facts: Partial<Pick<GameRecord, 'rating' | 'helped'>>): void {
    void this.save(facts);
    this.onChange();
  }

  /** The game on the table, unless another is given. */
  markHelped({ record, base }: OpenedGame = this.copy): void {
    if (record.id === this.current.id) return this.current.helped ? undefined : this.amend({ helped: true });
    if (record.helped || !base) return;
    const helped = { record: { ...record, helped: true }, base };
    const latest = (copy: GameCopy): GameCopy => (copy.record.id === record.id ? helped : copy);
    this.behind = this.behind.map(latest);
    this.ahead = this.ahead.map((later) => ({ ...later, copy: latest(later.copy) }));
    void this.store.save(helped.record, base);
  }

  /** The clock runs only while the player has the game before them. */
  setAttended(attended: boolean): void {
    const wasRunning = this.clockRunning;
    this.attended = attended;
    if (wasRunning && !attended) void this.save({});
    else if (!wasRunning && this.table) this.setTable(this.table);
    if (this.clockRunning !== wasRunning) this.onChange();
  }

  /** Waits until every save so far is written, or refused and kept for a retry. */
  flush(): Promise<void> {
    return this.store.flush();
  }

  private get clockRunning(): boolean {
    return this.clockStart !== undefined;
  }

  /** The game on the table, with its clock read now. */
  get copy(): GameCopy {
    if (!this.table) throw new Error('No game has been dealt.');
    if (this.clockStart === undefined) return this.table;
    const { record, base } = this.table;
    const elapsedMs = record.elapsedMs + Math.round(this.now() - this.clockStart);
    return { record: { ...record, elapsedMs }, base };
  }

  private setTable(copy: GameCopy): void {
    this.table = copy;
    this.clockStart = this.attended && isUnfinished(copy.record) ? this.now() : undefined;
  }

  private save(changes: Partial<GameRecord>): Promise<void> {
    const { record: before, base } = this.copy;
    const record = { ...before, ...changes };
    this.setTable({ record, base });
    return this.store.save(record, base);
  }

  /** Saves what has changed in the game on the table, which another is about to replace. */
  private leave(): GameCopy {
    const { current } = this;
    const left = onLeaving(current);
    if (this.clockRunning || left !== current) void this.save(left);
    return this.table!;
  }

  private switchTo(copy: GameCopy): void {
    this.setTable(copy);
    void this.store.save(copy.record, copy.base, { makeCurrent: true });
    this.onChange();
  }

  private awaitWin(saved: Promise<void>): void {
    const saving = atMost(WIN_SAVE_MS, saved).then(() => {
      if (this.savingWin !== saving) return;
      this.savingWin = undefined;
      this.onChange();
    });
    this.savingWin = saving;
  }

  private async openPrevious({ previous }: GameRecord): Promise<GameCopy | undefined> {
    return previous === undefined ? undefined : this.store.open(previous);
  }

  /** Keeps the way back one game ahead of the player. */
  private async refillBehind(): Promise<void> {
    if (this.behind.length > 0) return;
    const from = this.current;
    const previous = await this.openPrevious(from);
    const isAhead = this.ahead.some(({ copy }) => copy.record.id === from.previous);
    if (!previous || isAhead || this.behind.length > 0 || this.current.id !== from.id) return;
    this.behind.push(previous);
    this.onChange();
  }
}

import type { Game } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { GameRecord } from '../../store/record';
import type { GameStore } from '../../store/store';
import { atMost } from './at-most';

/** A win waits this long for a slow disk before it is shown all the same. */
const WIN_SAVE_MS = 1500;

export const isUnfinished = ({ played, game }: GameRecord): boolean => played && !isWon(game.position);

/** The game in progress: its record, its clock, its saving, and the games that it replaced. */
export class Session {
  /** Set while a win is on its way to the disk. */
  savingWin?: Promise<void>;
  private record?: GameRecord;
  private clockStart?: number;
  private attended = false;
  private behind: GameRecord[] = [];
  private readonly ahead: { readonly record: GameRecord; readonly fromCursor: number }[] = [];

  constructor(
    private readonly store: GameStore,
    private readonly now: () => number = () => performance.now(),
  ) {}

  get hasGame(): boolean {
    return this.record !== undefined;
  }

  /** The record, with its clock read now. */
  get current(): GameRecord {
    if (!this.record) throw new Error('No game has been dealt.');
    if (this.clockStart === undefined) return this.record;
    return { ...this.record, elapsedMs: this.record.elapsedMs + Math.round(this.now() - this.clockStart) };
  }

  get clockRunning(): boolean {
    return this.clockStart !== undefined;
  }

  get previous(): GameRecord | undefined {
    return this.behind.at(-1);
  }

  /** Whether the game stands as it did when another was taken back, so that redo returns to that one. */
  get isWhereItReturned(): boolean {
    return this.ahead.length > 0 && this.ahead.at(-1)!.fromCursor === this.current.game.cursor;
  }

  /** Takes up what the store holds, at the start or after another window's play. Says whether it did. */
  async catchUp(): Promise<boolean> {
    const record = await (this.record ? this.store.catchUp() : this.store.current());
    if (!record) return false;
    this.behind.length = this.ahead.length = 0;
    this.hold(record);
    await this.loadPrevious();
    return true;
  }

  /** Puts another game on the table. The one that was there is kept, and can be gone back to. */
  begin(record: GameRecord): void {
    if (record.id === this.record?.id) return;
    this.ahead.length = 0;
    // An older copy of a resumed game must not come back over the play that follows.
    this.behind = this.behind.filter(({ id }) => id !== record.id);
    if (this.record) this.behind.push(this.current);
    this.switchTo({ ...record, previous: this.record?.id });
  }

  goBack(): void {
    const previous = this.behind.pop()!;
    this.ahead.push({ record: this.current, fromCursor: previous.game.cursor });
    this.switchTo(previous);
    void this.loadPrevious();
  }

  goForward(): void {
    this.behind.push(this.current);
    this.switchTo(this.ahead.pop()!.record);
  }

  setGame(game: Game): void {
    const isNewPlay = game.steps !== this.current.game.steps;
    if (isNewPlay) this.ahead.length = 0;
    const saved = this.keep({ ...this.current, game, played: this.current.played || isNewPlay });
    if (isWon(game.position)) this.awaitWin(saved);
  }

  amend(facts: Partial<Pick<GameRecord, 'rating' | 'helped'>>): void {
    void this.keep({ ...this.current, ...facts });
  }

  markHelped(): void {
    if (!this.current.helped) this.amend({ helped: true });
  }

  /** The clock runs only while the player has the game before them. */
  setAttended(attended: boolean): void {
    this.attended = attended;
    if (this.clockRunning && !attended) void this.keep(this.current);
    else if (!this.clockRunning && this.record) this.hold(this.record);
  }

  private switchTo(record: GameRecord): void {
    if (this.clockRunning) void this.store.save(this.current);
    void this.keep(record);
  }

  private keep(record: GameRecord): Promise<void> {
    this.hold(record);
    return this.store.save(record);
  }

  private hold(record: GameRecord): void {
    this.record = record;
    this.clockStart = this.attended && isUnfinished(record) ? this.now() : undefined;
  }

  private awaitWin(saved: Promise<void>): void {
    const saving = atMost(WIN_SAVE_MS, saved).then(() => {
      if (this.savingWin === saving) this.savingWin = undefined;
    });
    this.savingWin = saving;
  }

  private async loadPrevious(): Promise<void> {
    const { id, previous } = this.current;
    if (this.previous || previous === undefined) return;
    const record = await this.store.load(previous);
    const isAhead = this.ahead.some((later) => later.record.id === previous);
    if (record && !isAhead && !this.previous && this.current.id === id) this.behind.push(record);
  }
}

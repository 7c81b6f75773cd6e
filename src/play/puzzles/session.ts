import { playedMoves } from '../../engine/game';
import type { Mistake, PuzzleHistory, PuzzleRecord } from '../../store/puzzle-record';
import type { GameStore } from '../../store/store';
import type { DiskWait } from '../disk-wait';

export const NO_HISTORY: PuzzleHistory = { attempts: [], mistakes: [] };

const playOf = (record?: PuzzleRecord): string =>
  record ? `${record.attempt.id} ${record.isOpen} ${playedMoves(record.game).join()}` : '';

/** Keeps the puzzle on the table saved, apart from the game in progress, and reads what was solved before. */
export class PuzzleSession {
  /** Set while something that the player is about to see is on its way to the disk. */
  saving?: Promise<void>;
  /** The puzzle last on the table. */
  last?: PuzzleRecord;
  private history = NO_HISTORY;

  constructor(
    private readonly store: GameStore['puzzles'],
    private readonly diskWait: DiskWait,
    private readonly onHistory: (history: PuzzleHistory) => void,
  ) {}

  /** Gives the stored puzzle, open or not, unless it is as this window has last seen it. */
  async catchUp(): Promise<PuzzleRecord | undefined> {
    const before = this.last;
    const stored = await this.store.openCurrent();
    if (this.last !== before || !stored || playOf(stored) === playOf(before)) return undefined;
    this.last = stored;
    return stored;
  }

  /** Saves the puzzle that is now on the table or, given none, that the player has left it. */
  save(record: PuzzleRecord | undefined): void {
    const before = this.last;
    this.last = record ?? (before?.isOpen ? { ...before, isOpen: false } : before);
    if (!this.last || this.last === before) return;
    const saved = this.store.save(this.last);
    const saving = this.diskWait.for(saved)?.then(() => {
      if (this.saving === saving) this.saving = undefined;
    });
    this.saving = saving;
    if (this.last.attempt !== before?.attempt) void saved.then(() => this.readHistory());
  }

  /** On a stalled disk, the history as it was last read. */
  async loadHistory(): Promise<PuzzleHistory> {
    await this.diskWait.forRead(this.readHistory());
    return this.history;
  }

  addMistake(mistake: Mistake): void {
    void this.store.addMistake(mistake);
  }

  private async readHistory(): Promise<void> {
    this.history = await this.store.history();
    this.onHistory(this.history);
  }
}

import type { AtomicFiles } from './atomic-files';
import { attempt, type Dependencies } from './dependencies';
import { addsTo, encodeMistake, historyOf, type PuzzleEntry } from './puzzle-format';
import type { Mistake, PuzzleAttempt, PuzzleHistory, PuzzleRecord } from './puzzle-record';
import type { ResultLog } from './result-log';
import { SaveQueue } from './save-queue';
import { SavedPuzzle } from './saved-puzzle';

interface Save {
  readonly record?: PuzzleRecord;
  /** What the history has yet to be told. */
  entry?: PuzzleEntry;
  readonly onWritten: () => void;
}

function join(last: Save, next: Save): Save | undefined {
  if (!last.record || last.record.attempt.id !== next.record?.attempt.id) return undefined;
  return { ...next, entry: next.entry ?? last.entry };
}

/**
 * The puzzle on the table and the history of puzzles; see docs/storage.md. Nothing here rejects.
 * Reads take no turn, so the game never waits for them. They add what is still on its way to the disk.
 */
export class PuzzleStore {
  readonly queue: SaveQueue<Save>;
  private readonly saved: SavedPuzzle;
  /** As last opened or saved here, so the history has it or is about to. */
  private known?: PuzzleAttempt;
  private lastSaved?: PuzzleRecord;
  private lastRead: readonly PuzzleEntry[] = [];

  /** `send` sends the queue in its turn. */
  constructor(
    files: AtomicFiles,
    private readonly log: ResultLog<PuzzleEntry>,
    private readonly send: () => Promise<void>,
    dependencies: Dependencies,
  ) {
    this.saved = new SavedPuzzle(files);
    this.queue = new SaveQueue((save) => this.commit(save), join, send, dependencies);
  }

  /** The puzzle last saved by any window. */
  async openCurrent(): Promise<PuzzleRecord | undefined> {
    const before = this.lastSaved;
    if (this.queue.saves.some(({ record }) => record)) return before;
    const record = await attempt(this.saved.read());
    if (this.lastSaved !== before) return this.lastSaved;
    this.known = record?.attempt ?? this.known;
    return record;
  }

  /** Resolves once it is on the disk, or refused and kept for a retry. */
  save(record: PuzzleRecord): Promise<void> {
    const entry = addsTo(this.known, record.attempt) ? record.attempt : undefined;
    this.known = record.attempt;
    this.lastSaved = record;
    return this.add({ record, entry });
  }

  /** The same id counts once, and keeps its first day. */
  addMistake(mistake: Mistake): Promise<void> {
    return this.add({ entry: encodeMistake(mistake) });
  }

  /** If the disk cannot be listed, it is what was last read. */
  async history(): Promise<PuzzleHistory> {
    const waiting = this.queue.saves.flatMap(({ entry }) => entry ?? []);
    this.lastRead = (await attempt(this.log.entries())) ?? this.lastRead;
    return historyOf([...this.lastRead, ...waiting]);
  }

  private add(save: Omit<Save, 'onWritten'>): Promise<void> {
    return new Promise((onWritten) => {
      this.queue.add({ ...save, onWritten });
      void this.send().then(onWritten);
    });
  }

  private async commit(save: Save): Promise<void> {
    const { record, entry, onWritten } = save;
    // The history goes first: after a kill in between, a solution that is made again still counts once.
    if (entry) await this.log.add(entry);
    save.entry = undefined;
    if (record) await this.saved.write(record, onWritten);
    if (entry) await attempt(this.log.compact());
  }
}

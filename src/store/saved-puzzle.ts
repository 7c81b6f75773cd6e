import type { AtomicFiles } from './atomic-files';
import { attempt } from './dependencies';
import { decodePuzzle, encodePuzzle } from './puzzle-format';
import type { PuzzleRecord } from './puzzle-record';

const PUZZLE = 'puzzle';
const NAME = /^\d+\.\w+\.json$/;

/** The puzzle last on the table: its newest save, and one to fall back on. */
export class SavedPuzzle {
  constructor(private readonly files: AtomicFiles) {}

  /** The last good save. It lists afresh after each failure, since another window may have replaced the file. */
  async read(): Promise<PuzzleRecord | undefined> {
    for (const failed = new Set<string>(); ;) {
      const name = (await this.list()).find((each) => !failed.has(each));
      if (!name) return undefined;
      const record = await attempt(this.files.get(`${PUZZLE}/${name}`, decodePuzzle));
      if (record) return record;
      failed.add(name);
    }
  }

  /** `onWritten` comes before the tidying. */
  async write(record: PuzzleRecord, onWritten: () => void): Promise<void> {
    const [last = '0', ...spent] = await this.list();
    const path = `${PUZZLE}/${parseInt(last) + 1}.${this.files.token()}.json`;
    await this.files.put(path, encodePuzzle(record));
    onWritten();
    const paths = spent.map((name) => `${PUZZLE}/${name}`);
    await attempt(this.files.discard(paths, [path]));
  }

  /** Newest first. Where two windows saved at once, all agree on one of them. */
  private async list(): Promise<string[]> {
    const names = (await this.files.list(PUZZLE)).filter((name) => NAME.test(name));
    return names.sort().sort((a, b) => parseInt(b) - parseInt(a));
  }
}

import type { AtomicFiles } from './atomic-files';
import { attempt } from './dependencies';
import { merged, parseEntries, type Entry } from './result';
import { parsePuzzleHistory } from './version-2';

const RESULTS = 'results';
const NAME = /^((\d+)\.(\d+)\.\w+(?:\.puzzles)?)(?:\.spare)?\.json$/;
/** Says, by its name alone, that the reset which began an epoch was taken back. */
const UNDONE = /^(\d+)\.undone\.\w+\.json$/;
/** A batch this large is never rewritten, so compaction costs the same however long the player has played. */
const FULL_SIZE = 1000;
const MAX_SMALL_BATCHES = 24;

/** A file of entries and its spare copy. */
interface Batch {
  readonly stem: string;
  /** Goes up with each reset. */
  readonly epoch: number;
  readonly size: number;
  readonly hasBothCopies: boolean;
}

interface Listing {
  /** That of the last reset that stands. Batches are written to it, and count from it upwards. */
  readonly epoch: number;
  readonly nextEpoch: number;
  readonly live: readonly Batch[];
  readonly hasEarlierResults: boolean;
}

const copiesOf = (stem: string): string[] => [`${RESULTS}/${stem}.json`, `${RESULTS}/${stem}.spare.json`];

const parserOf = (stem: string): ((data: unknown) => Entry[]) =>
  stem.endsWith('.puzzles') ? parsePuzzleHistory : parseEntries;

/** The results of all plays. Windows only add batches, and delete one only after writing all that it held. */
export class ResultLog {
  /** Whether the last `entries` had to leave out a batch, because the disk refused to read it. */
  isIncomplete = false;
  /** A full batch never changes, and the results are read again for every puzzle. */
  private readonly fullBatches = new Map<string, Entry[]>();

  constructor(
    private readonly files: AtomicFiles,
    private readonly onIncomplete: () => void,
  ) {}

  async add(entries: readonly Entry[]): Promise<void> {
    // Written again if another window has reset the statistics meanwhile.
    let written: number | undefined;
    for (let { epoch } = await this.list(); epoch !== written; { epoch } = await this.list()) {
      await this.write(epoch, entries);
      written = epoch;
    }
  }

  async entries(): Promise<Entry[]> {
    const read = new Map<string, Entry[] | undefined>();
    const refused = new Set<string>();
    // A batch that vanishes has gone into a new one, so go on until a listing shows nothing new.
    for (let epoch: number | undefined; ;) {
      const listing = await this.list();
      if (listing.epoch !== epoch) read.clear();
      epoch = listing.epoch;
      const unread = listing.live.filter(({ stem }) => !read.has(stem));
      await Promise.all(unread.map(async ({ stem }) => read.set(stem, await this.readEither(stem, refused))));
      if (!unread.every(({ stem }) => read.get(stem))) continue;
      const wasIncomplete = this.isIncomplete;
      this.isIncomplete = listing.live.some(({ stem }) => refused.has(stem) && !read.get(stem));
      if (this.isIncomplete && !wasIncomplete) this.onIncomplete();
      break;
    }
    return merged([...read.values()].flatMap((entries) => entries ?? []));
  }

  /** Deletes nothing, so that it can be taken back. */
  async reset(): Promise<void> {
    await this.write((await this.list()).nextEpoch, []);
  }

  /** The number of the last reset that stands, if it hides any results. */
  async lastReset(): Promise<number | undefined> {
    const { epoch, hasEarlierResults } = await this.list();
    return hasEarlierResults ? epoch : undefined;
  }

  /** Does nothing unless it is the last reset: another window may have taken it back, or made another. */
  async undoReset(reset: number): Promise<void> {
    if (reset !== (await this.lastReset())) return;
    await this.files.put(`${RESULTS}/${reset}.undone.${this.files.token()}.json`, []);
  }

  /** Joins small batches, and any that has lost a copy, when there are many. */
  async compact(): Promise<void> {
    const { epoch, live } = await this.list();
    const small = live.filter(({ size, hasBothCopies }) => size < FULL_SIZE || !hasBothCopies);
    if (small.length <= MAX_SMALL_BATCHES) return;
    // A copy that cannot be read cannot be deleted, and left alone it would look like lost results.
    const contents = await Promise.all(small.map(({ stem }) => attempt(this.readBoth(stem))));
    if (!contents.some(Boolean)) return;
    const joined = await this.write(epoch, merged(contents.flatMap((entries) => entries ?? [])));
    const spent = small.filter((_, i) => contents[i]).flatMap(({ stem }) => copiesOf(stem));
    await this.files.discard(spent, joined);
  }

  private async list(): Promise<Listing> {
    const batches = new Map<string, Batch>();
    const undone = new Set<number>();
    for (const name of await this.files.list(RESULTS)) {
      const [, reset] = UNDONE.exec(name) ?? [];
      if (reset) undone.add(Number(reset));
      const [, stem, epoch, size] = NAME.exec(name) ?? [];
      if (stem)
        batches.set(stem, {
          stem,
          epoch: Number(epoch),
          size: Number(size),
          hasBothCopies: batches.has(stem),
        });
    }
    const all = [...batches.values()];
    const epochs = all.map((batch) => batch.epoch);
    const epoch = Math.max(0, ...epochs.filter((each) => !undone.has(each)));
    return {
      epoch,
      nextEpoch: Math.max(0, ...epochs, ...undone) + 1,
      live: all.filter((batch) => batch.epoch >= epoch),
      hasEarlierResults: all.some((batch) => batch.epoch < epoch && batch.size > 0),
    };
  }

  /** Adds the stem to `refused` if a read fails. */
  private async readEither(stem: string, refused: Set<string>): Promise<Entry[] | undefined> {
    if (this.fullBatches.has(stem)) return this.fullBatches.get(stem);
    for (const path of copiesOf(stem)) {
      const entries = await this.files.get(path, parserOf(stem)).catch(() => void refused.add(stem));
      if (entries && entries.length >= FULL_SIZE) this.fullBatches.set(stem, entries);
      if (entries) return entries;
    }
    return undefined;
  }

  private async readBoth(stem: string): Promise<Entry[] | undefined> {
    return (await Promise.all(copiesOf(stem).map((path) => this.files.get(path, parserOf(stem))))).find(
      Boolean,
    );
  }

  private async write(epoch: number, entries: readonly Entry[]): Promise<string[]> {
    const stem = [epoch, entries.length, this.files.token()].join('.');
    for (const path of copiesOf(stem)) await this.files.put(path, entries);
    return copiesOf(stem);
  }
}

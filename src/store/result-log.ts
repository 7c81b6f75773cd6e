import type { AtomicFiles } from './atomic-files';
import { merged, parseEntries, type Entry } from './result';

const RESULTS = 'results';
const NAME = /^((\d+)\.(\d+)\.\w+)(?:\.spare)?\.json$/;
/** A batch this large is never rewritten, so compaction costs the same however long the player has played. */
const FULL_SIZE = 1000;
const MAX_SMALL_BATCHES = 24;

/** A file of entries and its spare copy. */
interface Batch {
  readonly stem: string;
  /** Goes up with each reset: only the highest counts. */
  readonly epoch: number;
  readonly size: number;
  readonly hasBothCopies: boolean;
}

interface Listing {
  readonly epoch: number;
  readonly live: readonly Batch[];
  readonly outdated: readonly Batch[];
}

const copiesOf = (stem: string): string[] => [`${RESULTS}/${stem}.json`, `${RESULTS}/${stem}.spare.json`];

/** The results of all games. Windows only add batches, and delete one only after writing all that it held. */
export class ResultLog {
  constructor(private readonly files: AtomicFiles) {}

  async add(entry: Entry): Promise<void> {
    // Written again if another window has reset the statistics meanwhile.
    let written: number | undefined;
    for (let { epoch } = await this.list(); epoch !== written; { epoch } = await this.list()) {
      await this.write(epoch, [entry]);
      written = epoch;
    }
  }

  /** One entry for each game that counts, or had help before its first move. */
  async entries(): Promise<Entry[]> {
    const read = new Map<string, Entry[] | undefined>();
    // A batch that vanishes has gone into a new one, so go on until a listing shows nothing new.
    for (let epoch: number | undefined; ;) {
      const listing = await this.list();
      if (listing.epoch !== epoch) read.clear();
      epoch = listing.epoch;
      const unread = listing.live.filter(({ stem }) => !read.has(stem));
      await Promise.all(unread.map(async (batch) => read.set(batch.stem, await this.read(batch))));
      if (unread.every(({ stem }) => read.get(stem))) break;
    }
    return merged([...read.values()].flatMap((entries) => entries ?? [])).filter(
      ({ turn, help }) => turn > 0 || help,
    );
  }

  async reset(): Promise<void> {
    await this.write((await this.list()).epoch + 1, []);
  }

  /** Joins small batches, and any that has lost a copy, when there are many. Deletes those from before a reset. */
  async compact(): Promise<void> {
    const { epoch, live, outdated } = await this.list();
    await this.discard(outdated);
    const small = live.filter(({ size, hasBothCopies }) => size < FULL_SIZE || !hasBothCopies);
    if (small.length <= MAX_SMALL_BATCHES) return;
    const contents = await Promise.all(small.map((batch) => this.read(batch)));
    await this.write(epoch, merged(contents.flatMap((entries) => entries ?? [])));
    await this.discard(small.filter((_, i) => contents[i]));
  }

  private async list(): Promise<Listing> {
    const batches = new Map<string, Batch>();
    for (const name of await this.files.list(RESULTS)) {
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
    const epoch = Math.max(0, ...all.map((batch) => batch.epoch));
    return {
      epoch,
      live: all.filter((batch) => batch.epoch === epoch),
      outdated: all.filter((batch) => batch.epoch < epoch),
    };
  }

  private async read({ stem }: Batch): Promise<Entry[] | undefined> {
    for (const path of copiesOf(stem)) {
      const entries = await this.files.get(path, parseEntries);
      if (entries) return entries;
    }
    return undefined;
  }

  private async write(epoch: number, entries: readonly Entry[]): Promise<void> {
    const stem = [epoch, entries.length, this.files.token()].join('.');
    for (const path of copiesOf(stem)) await this.files.put(path, entries);
  }

  private async discard(batches: readonly Batch[]): Promise<void> {
    await Promise.all(batches.flatMap(({ stem }) => copiesOf(stem)).map((path) => this.files.discard(path)));
  }
}

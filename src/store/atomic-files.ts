import { attempt, type Dependencies, type Files, type Notice } from './dependencies';
import { Durability } from './durability';
import { isFromNewerVersion, seal, unseal } from './format';
import { newToken } from './record';

export const DRAFTS = 'writing';
const DAMAGED = 'damaged';
/** Other windows delete files too, so the names that this one knows would pile up. */
const MAX_REMEMBERED = 500;

const nameOf = (path: string): string => path.slice(path.indexOf('/') + 1);

/** Sealed files that never change. Each is written as a draft and then renamed, so none is seen half-written. */
export class AtomicFiles {
  /** Files known to be ours to move or delete. */
  private readonly sound = new Set<string>();
  private readonly told = new Set<Notice>();
  private readonly durability: Durability;
  private draft: string | undefined;

  constructor(
    private readonly files: Files,
    private readonly dependencies: Dependencies,
  ) {
    this.durability = new Durability(files);
  }

  readonly token = (): string => newToken(this.dependencies.random);

  /** Resolves once what was written is durable and what was discarded is gone, as far as the disk allows. */
  get settled(): Promise<unknown> {
    return this.durability.settled;
  }

  async list(folder: string): Promise<string[]> {
    return (await this.files.list(folder)).filter((name) => !this.durability.isReplaced(`${folder}/${name}`));
  }

  /** One at a time. A refused draft is reused, so a full disk collects no litter. */
  async put(path: string, data: unknown): Promise<void> {
    const draft = (this.draft ??= `${DRAFTS}/${this.token()}.part`);
    try {
      await this.files.write(draft, seal(data));
      await this.files.rename(draft, path);
    } catch (error) {
      await attempt(this.files.delete(draft));
      throw error;
    }
    this.draft = undefined;
    this.markSound(path);
    this.durability.add([path]);
  }

  /** Nothing if the file is gone, from a newer version or damaged. `decode` throws on data that it refuses. */
  async get<T>(path: string, decode: (data: unknown) => T): Promise<T | undefined> {
    const text = await this.files.read(path);
    this.sound.delete(path);
    if (text === undefined) return undefined;
    if (isFromNewerVersion(text)) {
      this.tell('newerVersion');
      return undefined;
    }
    try {
      const value = decode(unseal(text));
      this.markSound(path);
      return value;
    } catch {
      await this.setAside(path);
      return undefined;
    }
  }

  async move(from: string, to: string): Promise<void> {
    if (!(await this.release(from))) return;
    try {
      await this.files.rename(from, to);
      this.durability.move(from, to);
    } catch {
      // Where a rename is a copy and a delete, a kill between them leaves the file in both places.
      if (await this.get(to, Boolean)) this.durability.add([to], [from]);
    }
  }

  /** The files are listed no more, but stay on the disk until their replacements are durable. */
  async discard(paths: readonly string[], replacements: readonly string[] = []): Promise<void> {
    const released: string[] = [];
    for (const path of paths) if (await this.release(path)) released.push(path);
    if (released.length > 0) this.durability.add(replacements, released);
  }

  async drafts(): Promise<string[]> {
    return (await this.files.list(DRAFTS)).map((name) => `${DRAFTS}/${name}`);
  }

  /** Clears drafts that were seen so long ago that their writers must be dead. Torn ones are set aside. */
  async sweep(drafts: readonly string[]): Promise<void> {
    await this.discard(drafts.filter((draft) => draft !== this.draft));
  }

  private markSound(path: string): void {
    if (this.sound.size >= MAX_REMEMBERED) this.sound.clear();
    this.sound.add(path);
  }

  /** Whether the file may be moved or deleted: not if it is damaged, unreadable or of a newer version. */
  private async release(path: string): Promise<boolean> {
    if (!this.sound.has(path)) await attempt(this.get(path, Boolean));
    return this.sound.delete(path);
  }

  private async setAside(path: string): Promise<void> {
    try {
      await this.files.rename(path, `${DAMAGED}/${this.token()}.${nameOf(path)}`);
    } catch {
      // If it is gone, another window has set it aside and has told the player.
      if ((await this.files.read(path)) === undefined) return;
    }
    this.tell('damaged');
  }

  private tell(notice: Notice): void {
    if (this.told.has(notice)) return;
    this.told.add(notice);
    this.dependencies.onNotice(notice);
  }
}

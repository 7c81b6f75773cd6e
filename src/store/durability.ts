import pLimit from 'p-limit';
import { attempt, type Files } from './dependencies';

/**
 * Forces new files onto the disk, and only then deletes the files that they replace. After a power cut a delete
 * may have reached the disk while a new file's bytes have not. No save waits for this work.
 */
export class Durability {
  private readonly unflushed = new Set<string>();
  /** The files that wait to be deleted, each with its replacements. */
  private readonly replaced = new Map<string, readonly string[]>();
  private readonly inTurn = pLimit(1);

  constructor(private readonly files: Files) {}

  /** Resolves once all the work asked for so far has been tried. */
  get settled(): Promise<unknown> {
    return this.inTurn(() => {});
  }

  /** Whether the file only waits to be deleted. */
  isReplaced(path: string): boolean {
    return this.replaced.has(path);
  }

  /** `replacements` may be another window's files, which it has not flushed yet. */
  add(replacements: readonly string[], replaced: readonly string[] = []): void {
    for (const path of replacements) this.unflushed.add(path);
    for (const path of replaced) this.replaced.set(path, replacements);
    void this.inTurn(() => this.round());
  }

  move(from: string, to: string): void {
    if (this.unflushed.delete(from)) this.add([to]);
  }

  private async round(): Promise<void> {
    // The loop also meets the files that are added or moved while it waits.
    for (const path of this.unflushed) {
      const onFailure = (): void => void (this.unflushed.has(path) && this.keepWhatWaitsFor(path));
      if (!this.replaced.has(path)) await this.files.flush?.(path).catch(onFailure);
      this.unflushed.delete(path);
    }
    for (const path of [...this.replaced.keys()]) {
      await attempt(this.files.delete(path));
      this.replaced.delete(path);
    }
  }

  /** A later save finds the files that are kept, and discards them again. */
  private keepWhatWaitsFor(unflushed: string): void {
    for (const [path, replacements] of this.replaced)
      if (replacements.includes(unflushed) && this.replaced.delete(path)) this.keepWhatWaitsFor(path);
  }
}

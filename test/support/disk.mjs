import { seededRandom } from '../../src/engine/random.ts';
import { RecordStore } from './record-store.mjs';

/** A folder in memory that several windows share. */
export class Disk {
  files = new Map();
  /** Runs before every step of every window. It may wait, or throw to refuse the step. */
  before = () => {};
  windows = 0;
  /** The files whose bytes are only in the system's cache. */
  unflushed = new Set();

  /** The disk as a power cut would leave it now: renames and deletes have reached it, and fresh bytes have not. */
  afterPowerCut() {
    const disk = Object.assign(new Disk(), { windows: this.windows + 1000 });
    for (const [path, text] of this.files) disk.files.set(path, this.unflushed.has(path) ? '' : text);
    return disk;
  }

  paths(folder) {
    return [...this.files.keys()].filter((path) => path.startsWith(`${folder}/`));
  }

  /** The file written or moved last. */
  newest(folder) {
    return this.paths(folder).at(-1);
  }

  change(path, edit) {
    this.files.set(path, edit(this.files.get(path)));
  }

  /** Refuses every change from now on; a write leaves its file empty, as on a full disk. */
  fill() {
    this.before = ({ kind }) => {
      if (kind === 'append') throw new Error('ENOSPC');
    };
  }

  mend() {
    this.before = () => {};
  }

  /** One window's `Files`. A write takes three steps: it empties the file, writes a part, and writes the rest. */
  filesFor(window, random) {
    const { files, unflushed } = this;
    const step = async (kind, path) => {
      window.steps.push(kind);
      await this.before({ window, kind, path });
    };
    return {
      list: async (folder) => {
        await step('list', folder);
        return this.paths(folder).map((path) => path.slice(folder.length + 1));
      },
      async read(path) {
        await step('read', path);
        return files.get(path);
      },
      async write(path, text) {
        await step('create', path);
        if (files.has(path) && !path.startsWith('writing/')) window.overwritten.push(path);
        files.set(path, '');
        unflushed.add(path);
        for (const length of [random(text.length), text.length]) {
          await step('append', path);
          if (files.has(path)) files.set(path, text.slice(0, length));
        }
      },
      async rename(from, to) {
        await step('rename', from);
        if (!files.has(from) || files.has(to)) throw new Error(`Cannot rename ${from} to ${to}.`);
        files.set(to, files.get(from));
        files.delete(from);
        if (unflushed.delete(from)) unflushed.add(to);
      },
      async flush(path) {
        await step('flush', path);
        if (!files.has(path)) throw new Error(`${path} is missing.`);
        unflushed.delete(path);
      },
      async delete(path) {
        await step('delete', path);
        files.delete(path);
      },
    };
  }

  /** A window: its store, the notices and steps so far, and timers that fire only when told to. */
  open(options) {
    const random = seededRandom(++this.windows);
    const window = { notices: [], steps: [], overwritten: [], timers: new Set() };
    window.store = new RecordStore(this.filesFor(window, random), {
      onNotice: (notice) => window.notices.push(notice),
      now: () => 0,
      pause: async () => {},
      random: () => random(2 ** 30) / 2 ** 30,
      after(ms, run) {
        const timer = { ms, run };
        window.timers.add(timer);
        return () => window.timers.delete(timer);
      },
      ...options,
    });
    window.fireTimers = async () => {
      const due = [...window.timers];
      window.timers.clear();
      for (const { run } of due) await run();
    };
    return window;
  }

  /** The store of a window that has just been opened. */
  get fresh() {
    return this.open().store;
  }
}

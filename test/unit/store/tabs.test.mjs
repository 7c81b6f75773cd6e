import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/engine/random.ts';
import { withIndex } from '../../../src/store/indexed-files.ts';
import { Disk } from '../../support/disk.mjs';
import { historyOf, puzzle, solved } from '../../support/puzzle-records.mjs';
import { dealt, ending, moved, won } from '../../support/records.mjs';

/** As VS Code's IndexedDB: a tab knows the files that it began with, and those that it has written or read. */
class BrowserDisk extends Disk {
  isIndexed = true;

  filesFor(window, random) {
    const files = super.filesFor(window, random);
    const known = new Set(this.files.keys());
    const stale = {
      list: async (folder) =>
        [...known].filter((path) => path.startsWith(`${folder}/`)).map((path) => path.split('/')[1]),
      async read(path) {
        const [wasKnown, text] = [known.has(path), await files.read(path)];
        if (text !== undefined) known.add(path);
        return wasKnown ? text : undefined;
      },
      write: (path, text) => files.write(path, text).then(() => void known.add(path)),
      async rename(from, to) {
        if (!known.has(from)) throw new Error(`${from} is not known.`);
        await files.rename(from, to);
        known.add(to).delete(from);
      },
      delete: async (path) => void (known.delete(path) && (await files.delete(path))),
    };
    return this.isIndexed ? withIndex(stale) : stale;
  }
}

describe('two tabs whose listings are stale', () => {
  const first = moved(dealt('x'));
  let disk, a, b;
  async function openTabs(isIndexed) {
    disk = Object.assign(new BrowserDisk(), { isIndexed });
    await disk.fresh.save(first);
    [a, b] = [disk.open(), disk.open()];
    for (const { store } of [a, b]) await store.current();
  }
  beforeEach(() => openTabs(true));

  it('miss each other without the index, and find files from before it', async () => {
    await openTabs(false);
    await a.store.save(moved(first));
    assert.equal(await b.store.catchUp(), undefined);
    disk.isIndexed = true;
    assert.deepEqual(await disk.fresh.current(), moved(first));
  });

  it("open each other's puzzles, agree on their history, and leave no litter", async () => {
    for (let turn = 0; turn < 30; turn++) {
      const [player, other] = (turn % 2 ? [b, a] : [a, b]).map(({ store }) => store);
      const record = solved(puzzle(`p${turn}`));
      await player.save(record);
      assert.deepEqual(await other.current(), record);
      assert.equal((await historyOf(other)).attempts.length, turn + 1);
    }
    assert.deepEqual([a.notices, b.notices, disk.paths('table').length], [[], [], 1]);
    assert.ok(disk.paths('results').length <= 50);
  });

  it('take turns at seeded play, agree on the results, and leave no litter', async () => {
    const random = seededRandom(3);
    let [record, wins] = [first, 0];
    for (let turn = 0; turn < 60; turn++) {
      const [player, other] = turn % 2 ? [b, a] : [a, b];
      if (random(2)) {
        await player.store.save(won(ending(`won-${wins++}`)));
        record = dealt(`game-${turn}`);
      }
      for (let n = random(4); n >= 0; n--) await player.store.save((record = moved(record, random(100))));
      assert.deepEqual(await other.store.catchUp(), record);
      assert.equal((await other.store.entries()).filter(({ win }) => win).length, wins);
    }
    assert.deepEqual([a.notices, b.notices], [[], []]);
    assert.ok(disk.paths('table').length <= 2 && disk.paths('results').length <= 52);
    assert.ok(disk.files.get('index/table').split('\n').length <= 3);
  });

  it('tell the one that is behind when it moves, and keep its move', async () => {
    await a.store.save(moved(first, 0));
    await b.store.save(moved(first, 1));
    assert.deepEqual([b.notices, await b.store.catchUp()], [['superseded'], moved(first, 0)]);
    assert.equal(disk.paths('shelf').filter((path) => path.includes('~')).length, 1);
  });

  it('see the move of a tab that was closed as soon as it was written', async () => {
    const copy = await a.store.openCurrent();
    const close = () => (disk.before = ({ window }) => (window === a ? new Promise(() => {}) : undefined));
    await new Promise(
      (done) => void a.store.save(moved(first), copy.base, { onWritten: () => done(close()) }),
    );
    assert.deepEqual(await b.store.catchUp(), moved(first));
  });

  it('mend an index that was overwritten', async () => {
    await a.store.save(moved(first));
    disk.files.set('index/table', '../nonsense\nmissing.json');
    await a.store.catchUp();
    assert.deepEqual(await b.store.catchUp(), moved(first));
  });
});

import assert from 'node:assert/strict';
import { keptGamesOf } from '../../../src/statistics/statistics.ts';
import { Disk } from '../../support/disk.mjs';
import { after, dealt, ending, moved, ticked, undone, won } from '../../support/records.mjs';

describe('results', () => {
  let disk, store, time;
  const outcomes = async () =>
    Object.fromEntries((await disk.fresh.results()).map(({ id, win }) => [id, win ? 'won' : 'open']));
  beforeEach(() => {
    disk = new Disk();
    time = 0;
    store = disk.open({ now: () => ++time }).store;
  });

  it('leave out a deal with no move, and keep one whose moves were all undone', async () => {
    await store.save(ticked(dealt('a')));
    await store.save(undone(moved(dealt('b'))));
    await store.save({ ...won(ending('c')), origin: 'imported', played: false });
    assert.deepEqual(await outcomes(), { b: 'open' });
  });

  it('keep the first win through undo, reload and a second win, even with the clock set back', async () => {
    const first = after(after(ending('a'), ['R']), ['R'], ['1-UC', '1-UC']);
    time = 5000;
    await store.save(first);
    await store.save(undone(first));
    const later = disk.open({ now: () => 1 }).store;
    const again = after(undone(undone(await later.current())), ['1-UC']);
    await later.save({ ...after(again, ['1-UC']), helped: true });
    const results = await later.results();
    assert.deepEqual(
      results.map(({ win }) => win),
      [{ turn: 1, at: 5001, day: 20260101, elapsedMs: 2000, moves: 4, rotations: 2, helped: false }],
    );
  });

  it('turn a game that was left unfinished into a win when it is resumed and won', async () => {
    await store.save(after(ending('a'), ['R']));
    await store.save(moved(dealt('b')));
    assert.deepEqual(await outcomes(), { a: 'open', b: 'open' });
    await store.save(after(await store.load('a'), ['R']));
    assert.deepEqual(await outcomes(), { a: 'won', b: 'open' });
  });

  it('take a rating that arrives after the win', async () => {
    const rating = { verdict: 'winnable', par: 0, difficulty: 'easy' };
    await store.save(won(ending('a')));
    await store.save({ ...won(ending('a')), rating });
    assert.deepEqual((await store.results())[0].rating, rating);
  });

  it('say how far the 30 most recent games have got', async () => {
    for (let i = 0; i < 35; i++) await store.save(after(ending(`game-${i}`), ['1-UC']));
    const results = await store.results();
    assert.equal(results.filter(({ kept }) => kept).length, 30);
    assert.deepEqual(results.find(({ id }) => id === 'game-34').kept, [
      { id: 'game-34', moves: 1, rotations: 0, home: 103, elapsedMs: 1000, helped: false },
    ]);
  });

  it('reach every saved game after a reset, a daily deal and a fork too, and count them without a read', async () => {
    await store.save(moved(dealt('daily', { origin: 'daily' }, 20250101)));
    await store.save(dealt('untouched'));
    for (let i = 0; i < 105; i++) await store.save(won(ending(`game-${i}`)));
    await store.save(moved(dealt('split')));
    const other = disk.fresh;
    const behind = await other.current();
    await store.save(after(behind, ['R']));
    await other.save(undone(behind));
    await store.resetStatistics();
    const window = disk.open();
    const { keptCount } = await window.store.holdings();
    assert.ok(!window.steps.includes('read'));
    const games = keptGamesOf(await store.keptGames(), await store.results());
    const onDisk = [...disk.paths('table'), ...disk.paths('shelf')].map((path) => path.split('.').at(-2));
    assert.deepEqual(new Set(games.map(({ id }) => id)), new Set(onDisk));
    assert.deepEqual([games.length, keptCount, games.filter(({ isFork }) => isFork).length], [103, 103, 1]);
    assert.deepEqual([games[2].id, games[2].outcome, games.at(-1).id], ['game-104', 'won', 'daily']);
  });

  describe('that cannot be read', () => {
    const refuse = (paths) => {
      disk.before = ({ kind, path }) => {
        if (kind === 'read' && paths.includes(path)) throw new Error('EBUSY');
      };
    };
    const read = async ({ store, notices }) => [
      (await store.results()).length,
      (await store.holdings()).isIncomplete,
      notices,
    ];
    let copies;
    beforeEach(async () => {
      await store.save(won(ending('a')));
      copies = disk.paths('results');
      await store.save(won(ending('b')));
    });

    for (const [copy, name] of ['first', 'spare'].entries()) {
      it(`come from the other copy than the ${name}, also after batches are joined`, async () => {
        refuse([copies[copy]]);
        assert.deepEqual(await read(disk.open()), [2, false, []]);
        for (let i = 0; i < 30; i++) await disk.fresh.save(won(ending(`later-${i}`)));
        assert.ok(disk.paths('results').length < 30);
        assert.deepEqual(await read(disk.open()), [32, false, []]);
      });
    }

    it('in either copy are left out, with one notice, until they can be', async () => {
      refuse(copies);
      const window = disk.open();
      assert.deepEqual(await read(window), [1, true, ['unreadableResults']]);
      for (let i = 0; i < 30; i++) await window.store.save(won(ending(`later-${i}`)));
      assert.deepEqual(await read(window), [31, true, ['unreadableResults']]);
      disk.mend();
      assert.deepEqual(await read(window), [32, false, ['unreadableResults']]);
    });
  });

  describe('when a reset is taken back', () => {
    const lastReset = async () => (await disk.fresh.holdings()).lastReset;
    const count = async () => (await disk.fresh.results()).length;
    const win = async (name, games) => {
      for (let i = 0; i < games; i++) await store.save(won(ending(`${name}-${i}`)));
    };

    it('are as they were', async () => {
      await win('old', 3);
      await store.save({ ...moved(dealt('helped')), helped: true });
      await store.save(dealt('next'));
      const before = await store.entries();
      await store.resetStatistics();
      await disk.fresh.undoReset(await lastReset());
      assert.deepEqual([await store.entries(), await lastReset()], [before, undefined]);
    });

    it('come back one reset at a time, with all games since, however batches are joined', async () => {
      for (const name of ['first', 'second']) {
        await win(name, 30);
        await store.resetStatistics();
      }
      await win('third', 30);
      const second = await lastReset();
      // The second of these is from a page that is out of date.
      for (const window of [store, disk.fresh]) await window.undoReset(second);
      await win('fourth', 60);
      assert.equal(await count(), 120);
      await store.resetStatistics();
      assert.equal(await count(), 0);
      await store.undoReset(await lastReset());
      assert.equal(await count(), 120);
      await store.undoReset(await lastReset());
      assert.deepEqual([await count(), await lastReset()], [150, undefined]);
    });

    it('offer nothing where the earlier batches are gone, as version 1 left them', async () => {
      await win('old', 2);
      await store.resetStatistics();
      await win('new', 1);
      for (const path of disk.paths('results')) if (path.startsWith('results/0.')) disk.files.delete(path);
      assert.deepEqual([await count(), await lastReset()], [1, undefined]);
    });
  });

  describe('after a reset in another window', () => {
    it('hold only the game in progress, which can still be won', async () => {
      const playing = after(ending('c'), ['R']);
      for (const record of [won(ending('a')), moved(dealt('b')), playing]) await store.save(record);
      await disk.fresh.resetStatistics();
      assert.deepEqual(await outcomes(), { c: 'open' });
      await store.save(after(playing, ['R']));
      assert.deepEqual(await outcomes(), { c: 'won' });
    });

    it('do not get back a won game that is still on the table', async () => {
      const record = won(ending('a'));
      await store.save(record);
      await disk.fresh.resetStatistics();
      await store.save({ ...record, rating: { verdict: 'winnable', par: 0 } });
      await store.save(undone(record));
      await store.save(record);
      assert.deepEqual(await outcomes(), {});
    });

    it('count an older game again only when it is played again', async () => {
      await store.save(moved(dealt('a')));
      await store.save(dealt('b'));
      await disk.fresh.resetStatistics();
      const resumed = await store.load('a');
      await store.save(resumed);
      assert.deepEqual(await outcomes(), {});
      await store.save(moved(resumed));
      assert.deepEqual(await outcomes(), { a: 'open' });
    });

    it('keep a win that was being written', async () => {
      const playing = after(ending('a'), ['R']);
      await store.save(playing);
      disk.before = async ({ kind }) => {
        if (kind !== 'create') return;
        disk.mend();
        await disk.fresh.resetStatistics();
      };
      await store.save(after(playing, ['R']));
      assert.deepEqual(await outcomes(), { a: 'won' });
    });
  });
});

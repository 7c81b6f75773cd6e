import assert from 'node:assert/strict';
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
    const first = won(after(ending('a'), ['R'], ['R']));
    time = 5000;
    await store.save(first);
    await store.save(undone(first));
    const later = disk.open({ now: () => 1 }).store;
    const again = after(undone(undone(await later.current())), ['1-UC']);
    await later.save({ ...after(again, ['1-UC']), helped: true });
    const results = await later.results();
    assert.deepEqual(
      results.map(({ win }) => win),
      [{ turn: 1, at: 5001, elapsedMs: 2000, moves: 4, rotations: 2, helped: false }],
    );
  });

  it('turn a game that was given up into a win when it is resumed and won', async () => {
    await store.save(after(ending('a'), ['R', 'R']));
    await store.save(moved(dealt('b')));
    await store.save(won(await store.load('a')));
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

  describe('after a reset in another window', () => {
    it('hold only the game in progress, which can still be won', async () => {
      const playing = after(ending('c'), ['R', 'R']);
      for (const record of [won(ending('a')), moved(dealt('b')), playing]) await store.save(record);
      await disk.fresh.resetStatistics();
      assert.deepEqual(await outcomes(), { c: 'open' });
      assert.ok(disk.paths('results').every((path) => path.startsWith('results/1.')));
      await store.save(won(playing));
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
      const playing = after(ending('a'), ['R', 'R']);
      await store.save(playing);
      disk.before = async ({ kind }) => {
        if (kind !== 'create') return;
        disk.mend();
        await disk.fresh.resetStatistics();
      };
      await store.save(won(playing));
      assert.deepEqual(await outcomes(), { a: 'won' });
    });
  });
});

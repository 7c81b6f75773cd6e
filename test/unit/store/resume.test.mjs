import assert from 'node:assert/strict';
import { seek } from '../../../src/engine/game.ts';
import { newRecordId } from '../../../src/store/record.ts';
import { Disk } from '../../support/disk.mjs';
import { randomGame } from '../../support/positions.mjs';
import { after, dealt, ending, moved, ticked, undone, won } from '../../support/records.mjs';

describe('resuming', () => {
  let disk, window, store;
  beforeEach(() => {
    disk = new Disk();
    window = disk.open();
    store = window.store;
  });

  it('finds nothing in an empty folder', async () => {
    for (const found of [store.current(), store.catchUp(), store.load('a'), store.findDaily(20260101)]) {
      assert.equal(await found, undefined);
    }
    assert.deepEqual(await store.results(), []);
    assert.deepEqual([window.notices, disk.files.size], [[], 0]);
  });

  it('brings back the undo and redo history, the clock and the rules', async () => {
    const rating = { verdict: 'winnable', par: 2, difficulty: 'hard' };
    const details = { rating, elapsedMs: 61_234.5, helped: true, played: true, previous: newRecordId() };
    const record = dealt(newRecordId(), { game: seek(randomGame(7, 60, 5), 41), ...details });
    await store.save(record);
    assert.deepEqual(await disk.fresh.current(), record);
  });

  it('keeps the grouping of steps, and a layout that has no deal number', async () => {
    const record = undone(won(after(ending('a'), ['R', 'R'])));
    await store.save(record);
    assert.deepEqual(await disk.fresh.current(), record);
  });

  it('trusts the layout, not the deal number', async () => {
    const record = dealt('a', { game: { ...dealt('a', {}, 5).game, deal: 6 } });
    await store.save(record);
    assert.deepEqual(await disk.fresh.current(), record);
  });

  it('writes a burst of moves once, and the last of them', async () => {
    let record = dealt('a');
    for (let i = 0; i < 50; i++) void store.save((record = moved(record, i)));
    await store.flush();
    assert.equal(disk.paths('table').length, 1);
    assert.deepEqual(await disk.fresh.current(), record);
  });

  it('drops neither a win nor the last state of another game from a burst', async () => {
    const [a, b, c] = [moved(dealt('a')), undone(won(ending('b'))), dealt('c')];
    for (const record of [dealt('a'), a, won(ending('b')), b, c]) void store.save(record);
    await store.flush();
    const other = disk.fresh;
    assert.deepEqual([await other.load('a'), await other.load('b'), await other.current()], [a, b, c]);
    assert.equal((await other.results()).find(({ id }) => id === 'b').win.moves, 2);
  });

  it('keeps two revisions of a game however long it goes on, and overwrites nothing', async () => {
    let record = dealt('a');
    for (let i = 0; i < 30; i++) await store.save((record = i % 3 ? moved(record, i) : ticked(record)));
    assert.equal(disk.paths('table').length, 2);
    assert.deepEqual(window.overwritten, []);
  });

  it('writes nothing when nothing has changed', async () => {
    await store.save(moved(dealt('a')));
    const before = new Map(disk.files);
    const other = disk.fresh;
    await other.save(await other.current());
    assert.deepEqual(disk.files, before);
  });

  it('makes a loaded game current when it is saved, and not before', async () => {
    await store.save(moved(dealt('a')));
    await store.save(dealt('b'));
    const a = await store.load('a');
    assert.equal((await disk.fresh.current()).id, 'b');
    await store.save(a);
    assert.deepEqual(await disk.fresh.current(), a);
  });

  it('keeps the last 100 played games whole, and opens the current one in five steps', async () => {
    for (let i = 0; i < 130; i++) await store.save(moved(dealt(`played-${i}`)));
    for (let i = 0; i < 130; i++) await store.save(dealt(`dealt-${i}`));
    await store.save(moved(dealt('last')));
    for (let i = 31; i < 130; i++) assert.ok(await store.load(`played-${i}`), `game ${i}`);
    assert.equal(await store.load('played-30'), undefined);
    assert.equal(await store.load('dealt-0'), undefined);
    assert.equal((await store.results()).length, 131);
    const other = disk.open();
    assert.equal((await other.store.current()).id, 'last');
    assert.deepEqual(other.steps, ['list', 'list', 'list', 'list', 'read']);
  });

  it('keeps the way back through any burst of new deals', async () => {
    let record = moved(dealt('played'));
    await store.save(record);
    for (let i = 0; i < 250; i++) void store.save((record = dealt(`stray-${i}`, { previous: record.id })));
    while (record.previous) await store.save((record = await store.load(record.previous)));
    assert.deepEqual(await disk.fresh.current(), moved(dealt('played')));
  });

  it('finds a daily deal without a move, after many games and a reset', async () => {
    const daily = dealt('daily', { origin: 'daily' }, 20261224);
    await store.save(daily);
    await store.save(dealt('same-number', {}, 20261224));
    for (let i = 0; i < 120; i++) await store.save(moved(dealt(`later-${i}`)));
    await store.resetStatistics();
    assert.deepEqual(await disk.fresh.findDaily(20261224), daily);
    assert.equal(await store.findDaily(20261225), undefined);
  });
});

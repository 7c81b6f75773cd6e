import assert from 'node:assert/strict';
import { seal, unseal } from '../../../src/store/format.ts';
import { UnreadableError } from '../../../src/store/store.ts';
import { Disk } from '../../support/disk.mjs';
import { dealt, ending, moved, won } from '../../support/records.mjs';

const resealed = (edit) => (text) => {
  const data = unseal(text);
  edit(data.game);
  return seal(data);
};

const DAMAGE = {
  empty: () => '',
  torn: (text) => text.slice(0, text.length / 2),
  zeroed: (text) => '\0'.repeat(text.length),
  'changed in one digit': (text) => text.replace('"elapsedMs":2', '"elapsedMs":3'),
  'of the wrong shape': () => seal({ game: 7 }),
  'short of a card': resealed((game) => (game.start.fans[0] = game.start.fans[0].slice(3))),
  'holding an illegal move': resealed((game) => (game.steps += ' 1-1')),
  'pointing past its last step': resealed((game) => (game.cursor = 3)),
};

describe('a bad disk', () => {
  const good = moved(dealt('a'));
  const last = moved(good);
  let disk, writer;
  beforeEach(async () => {
    disk = new Disk();
    writer = disk.open();
    for (const record of [good, last]) await writer.store.save(record);
  });

  for (const [name, damage] of Object.entries(DAMAGE)) {
    it(`sets aside a record that is ${name}, opens the last good one and tells once`, async () => {
      const path = disk.newest('table');
      disk.change(path, damage);
      const damaged = disk.files.get(path);
      const windows = [disk.open(), disk.open()];
      assert.deepEqual(await Promise.all(windows.map(({ store }) => store.current())), [good, good]);
      windows.push(disk.open());
      assert.deepEqual(await windows[2].store.current(), good);
      assert.deepEqual(
        windows.flatMap(({ notices }) => notices),
        ['damaged'],
      );
      assert.equal(disk.files.get(disk.newest('damaged')), damaged);
    });
  }

  it('opens the game before when every revision of the current one is damaged', async () => {
    for (const record of [dealt('b'), moved(dealt('b'))]) await writer.store.save(record);
    for (const path of disk.paths('table')) disk.change(path, DAMAGE.torn);
    const { store, notices } = disk.open();
    assert.deepEqual([await store.current(), notices], [last, ['damaged']]);
    await store.save(moved(last));
    assert.deepEqual(await disk.fresh.current(), moved(last));
  });

  it('lets the window that wrote a damaged record play on', async () => {
    disk.change(disk.newest('table'), DAMAGE.torn);
    await disk.fresh.current();
    await writer.store.save(moved(last));
    assert.deepEqual([await disk.fresh.current(), writer.notices], [moved(last), []]);
  });

  it('does not take a file that is still being written for a damaged one', async () => {
    const reader = disk.open();
    disk.before = async ({ window, kind }) => {
      if (window === writer && kind === 'append') assert.deepEqual(await reader.store.current(), last);
    };
    await writer.store.save(moved(last));
    await reader.fireTimers();
    assert.deepEqual([reader.notices, writer.notices, disk.paths('damaged')], [[], [], []]);
  });

  it('sets aside the torn draft of a killed window', async () => {
    disk.files.set('writing/killed.part', '{"version":1,"chec');
    const window = disk.open();
    assert.deepEqual(await window.store.current(), last);
    await window.fireTimers();
    assert.deepEqual([window.notices, disk.paths('writing')], [['damaged'], []]);
    assert.equal(disk.files.get(disk.newest('damaged')), '{"version":1,"chec');
  });

  it('leaves the files of a newer version untouched, whatever happens later', async () => {
    const future = [disk.newest('table'), ...disk.paths('results')];
    for (const path of future) disk.change(path, () => '{"version":4,"anything":[]}');
    const { store, notices } = disk.open();
    assert.deepEqual(await store.current(), good);
    await store.save(moved(good, 1));
    assert.deepEqual(await disk.fresh.current(), moved(good, 1));
    for (let i = 0; i < 110; i++) await store.save(won(ending(`later-${i}`)));
    await store.resetStatistics();
    for (const path of future) assert.equal(disk.files.get(path), '{"version":4,"anything":[]}');
    assert.deepEqual(notices, ['newerVersion']);
  });

  it('leaves alone files that are not its own', async () => {
    const strays = ['table/.DS_Store', 'shelf/notes.json', 'results/desktop.ini'];
    for (const path of strays) disk.files.set(path, 'stray');
    const { store, notices } = disk.open();
    await store.save(dealt('b'));
    await store.resetStatistics();
    assert.deepEqual([strays.filter((path) => disk.files.has(path)), notices], [strays, []]);
  });

  it('loses no result with any one file of results', async () => {
    for (let i = 0; i < 30; i++) await writer.store.save(won(ending(`won-${i}`)));
    const whole = new Map(disk.files);
    for (const path of disk.paths('results')) {
      disk.files = new Map(whole);
      disk.change(path, DAMAGE.torn);
      assert.equal((await disk.fresh.results()).length, 31);
    }
  });

  it('finishes a move between folders that left the file in both', async () => {
    const path = disk.newest('table');
    disk.files.set(path.replace('table/', 'shelf/'), disk.files.get(path));
    await writer.store.save(dealt('b'));
    assert.equal(disk.paths('table').length, 1);
    assert.deepEqual(await disk.fresh.load('a'), last);
  });

  it('keeps games in memory while writes are refused, tells once, and retries ever more slowly', async () => {
    const { store, notices, timers, fireTimers } = writer;
    const daily = dealt('c', { origin: 'daily' }, 20260101);
    disk.fill();
    for (const record of [moved(last), won(ending('b')), daily]) await store.save(record);
    assert.deepEqual(await store.load('a'), moved(last));
    assert.deepEqual([await store.current(), await store.findDaily(20260101)], [daily, daily]);
    assert.equal(await store.catchUp(), undefined);
    assert.deepEqual([notices, disk.paths('writing')], [['cannotSave'], []]);

    disk.mend();
    await fireTimers();
    assert.deepEqual([notices, timers.size], [['cannotSave', 'savingAgain'], 0]);
    assert.deepEqual([await disk.fresh.load('a'), await disk.fresh.current()], [moved(last), daily]);
    assert.ok((await disk.fresh.results()).find(({ id }) => id === 'b').win);

    disk.fill();
    await store.save(moved(daily));
    const delays = [];
    for (; delays.length < 7; await fireTimers()) delays.push([...timers][0].ms / 1000);
    assert.deepEqual(delays, [1, 2, 4, 8, 16, 30, 30]);
    store.dispose();
    assert.equal(timers.size, 0);
  });

  it('saves again with the next move', async () => {
    disk.fill();
    await writer.store.save(moved(last));
    disk.mend();
    await writer.store.save(moved(moved(last)));
    assert.deepEqual(writer.notices, ['cannotSave', 'savingAgain']);
    assert.deepEqual(await disk.fresh.current(), moved(moved(last)));
  });

  it('does not take a file that cannot be read for a damaged one', async () => {
    disk.before = () => Promise.reject(new Error('EACCES'));
    const { store, notices } = disk.open();
    await assert.rejects(store.current(), UnreadableError);
    await assert.rejects(store.results(), /EACCES/);
    disk.mend();
    assert.deepEqual([await store.catchUp(), notices], [last, ['cannotRead']]);
  });
});

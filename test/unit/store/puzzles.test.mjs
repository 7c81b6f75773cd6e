import assert from 'node:assert/strict';
import { restart, undo } from '../../../src/engine/game.ts';
import { attemptOf } from '../../../src/statistics/attempts.ts';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { Disk } from '../../support/disk.mjs';
import { historyOf, mistake, puzzle, slipped, solved } from '../../support/puzzle-records.mjs';
import { TODAY, dealt, moved } from '../../support/records.mjs';

describe('a saved puzzle', () => {
  let disk, window, store;
  const reopened = () => disk.fresh.current();
  const history = () => historyOf(disk.fresh);
  const save = async (...records) => {
    for (const record of records) await store.save(record);
  };
  beforeEach(() => {
    disk = new Disk();
    window = disk.open();
    ({ store } = window);
  });
  afterEach(() => assert.deepEqual(window.overwritten, []));

  it('comes back whole as soon as its save resolves', async () => {
    const first = solved(puzzle('a', { daily: TODAY }));
    const back = { ...first, mostHome: 104 };
    for (const record of [
      first,
      { ...back, game: undo(first.game), data: { ...first.data, theme: 'slide' } },
      { ...back, game: restart(first.game) },
      solved(puzzle('b', { puzzle: 'my-mistake~1' })),
    ]) {
      await save(record);
      assert.deepEqual(await reopened(), record);
    }
  });

  it('keeps the moves of the last 50, which push no game out and count as no game', async () => {
    const game = moved(dealt('x'));
    await save(game);
    const before = statisticsOf(await disk.fresh.results());
    const puzzles = Array.from({ length: 300 }, (_, n) => solved(puzzle(`p${n}`, { puzzle: n + 1 })));
    await save(...puzzles);
    await store.addNote(mistake('m'));
    for (const record of puzzles.slice(-50))
      assert.deepEqual((await store.openLast({ kind: 'puzzle', subject: record.subject })).record, record);
    assert.deepEqual((await disk.fresh.openLast({})).record, game);
    assert.deepEqual(
      [statisticsOf(await disk.fresh.results()), (await history()).attempts.length],
      [before, 300],
    );
    assert.ok(disk.files.size < 300);
  });

  it('is in the history once it has had a slip, help or its solution, and only once', async () => {
    let record = puzzle('a');
    await save(record);
    assert.deepEqual(await history(), { attempts: [], mistakes: [] });
    for (const change of [slipped, slipped, (each) => ({ ...each, helped: true }), solved]) {
      await save((record = change(record)), record);
      assert.deepEqual((await history()).attempts, [attemptOf(record)]);
    }
    assert.deepEqual(
      [attemptOf(record).slips, attemptOf(record).helped, attemptOf(record).solvedOn],
      [2, true, TODAY],
    );
  });

  it('stays solved unaided after later help', async () => {
    const record = solved(puzzle('a'));
    await save(record);
    const later = disk.fresh;
    await later.save({ ...(await later.current()), helped: true });
    assert.deepEqual((await history()).attempts, [{ ...attemptOf(record), helped: false }]);
  });

  it('gives attempts oldest first, and each mistake once with its first day', async () => {
    await save(solved(puzzle('a', { at: 2 })), solved(puzzle('b', { at: 1 })));
    for (const each of [
      mistake('m', TODAY + 1),
      mistake('m'),
      mistake('m', TODAY + 2),
      mistake('n', TODAY + 1),
    ])
      await disk.fresh.addNote(each);
    const { attempts, mistakes } = await history();
    assert.deepEqual(
      [attempts.map(({ id }) => id), mistakes.map(({ id, day }) => [id, day])],
      [
        ['b', 'a'],
        [
          ['m', TODAY],
          ['n', TODAY + 1],
        ],
      ],
    );
  });

  it('loses its history to a reset, for every window, and gets it back with what came since', async () => {
    const [before, since] = [solved(puzzle('a')), solved(puzzle('b'))];
    await save(before);
    void store.addNote(mistake('m'));
    await store.resetStatistics();
    await save(before);
    assert.deepEqual([await history(), await reopened()], [{ attempts: [], mistakes: [] }, before]);
    await save(since);
    await disk.fresh.undoReset((await disk.fresh.holdings()).lastReset);
    const { attempts, mistakes } = await historyOf(store);
    assert.deepEqual([attempts, mistakes.length], [[before, since].map(attemptOf), 1]);
  });

  it('is held in memory while the disk is full, and retried, with one notice for it and the game', async () => {
    const [game, record] = [moved(dealt('x')), solved(slipped(puzzle('a')))];
    disk.fill();
    await save(record);
    await store.addNote(mistake('m'));
    await save(game);
    assert.deepEqual((await store.openLast({ kind: 'puzzle', subject: '7' })).record, record);
    assert.deepEqual([disk.files.size, window.notices], [0, ['cannotSave']]);
    disk.mend();
    await window.fireTimers();
    const { attempts, mistakes } = await history();
    assert.deepEqual([attempts, mistakes.length, await reopened()], [[attemptOf(record)], 1, game]);
    assert.deepEqual([window.notices, window.timers.size], [['cannotSave', 'savingAgain'], 0]);
  });
});

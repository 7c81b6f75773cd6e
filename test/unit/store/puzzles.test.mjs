import assert from 'node:assert/strict';
import { restart, undo } from '../../../src/engine/game.ts';
import { seal, unseal } from '../../../src/store/format.ts';
import { Disk } from '../../support/disk.mjs';
import { amended, mistake, played, puzzle, solved } from '../../support/puzzle-records.mjs';
import { TODAY, dealt, moved } from '../../support/records.mjs';

describe('a saved puzzle', () => {
  let disk, window, puzzles;
  const reopened = () => disk.fresh.puzzles.openCurrent();
  const history = () => disk.fresh.puzzles.history();
  const save = async (...records) => {
    for (const record of records) await puzzles.save(record);
    await window.store.flush();
  };
  beforeEach(() => {
    disk = new Disk();
    window = disk.open();
    ({ puzzles } = window.store);
  });
  afterEach(() => assert.deepEqual(window.overwritten, []));

  it('costs one listing when there is none', async () => {
    assert.deepEqual([await puzzles.openCurrent(), window.steps], [undefined, ['list']]);
  });

  it('comes back whole as soon as its save resolves', async () => {
    const first = played(puzzle('a', { daily: TODAY }), '1-UC');
    for (const record of [
      first,
      { ...first, game: undo(first.game), theme: 'slide' },
      { ...first, game: restart(first.game), isOpen: false },
      solved(puzzle('b', { puzzle: 'my-mistake' })),
    ]) {
      await puzzles.save(record);
      assert.deepEqual(await reopened(), record);
    }
  });

  it('leaves the game and its results as they are', async () => {
    const game = moved(dealt('x'));
    await window.store.save(game);
    const [before, results] = [new Map(disk.files), await disk.fresh.results()];
    for (let n = 0; n < 30; n++) await save(solved(puzzle(`p${n}`)));
    await puzzles.addMistake(mistake('m'));
    for (const [path, text] of before) assert.equal(disk.files.get(path), text);
    assert.deepEqual([await disk.fresh.current(), await disk.fresh.results()], [game, results]);
  });

  it('is in the history once it has had a slip, help or its solution, and only once', async () => {
    let record = puzzle('a');
    await save(record, played(record, '1-UC'));
    assert.deepEqual([await history(), disk.paths('results')], [{ attempts: [], mistakes: [] }, []]);
    for (const change of [{ slips: 1 }, { slips: 2 }, { helped: true }, { solvedOn: TODAY + 1 }]) {
      await save((record = amended(record, change)), { ...record, isOpen: false });
      assert.deepEqual((await history()).attempts, [record.attempt]);
    }
    assert.equal(disk.paths('results').length, 2 * 4);
  });

  it('stays solved unaided whatever is done in it afterwards, at once or after a reload', async () => {
    const record = solved(puzzle('a'));
    await Promise.all([record, amended(record, { slips: 1 })].map((each) => puzzles.save(each)));
    const later = disk.fresh.puzzles;
    await later.save(amended(await later.openCurrent(), { helped: true }));
    assert.deepEqual((await history()).attempts, [record.attempt]);
  });

  it('joins a burst into one write, and flush waits for it', async () => {
    const records = [0, 1, 2, 2].map((slips) => puzzle('a', { slips }));
    for (const record of records) void puzzles.save(record);
    await window.store.flush();
    assert.deepEqual([await reopened(), (await history()).attempts], [records[3], [records[3].attempt]]);
    assert.equal(window.steps.filter((step) => step === 'rename').length, 1 + 2);
  });

  it('gives attempts oldest first, and each mistake once with its first day', async () => {
    await save(solved(puzzle('a', { at: 2 })), solved(puzzle('b', { at: 1 })));
    for (const each of [
      mistake('m', TODAY + 1),
      mistake('m'),
      mistake('m', TODAY + 2),
      mistake('n', TODAY + 1),
    ])
      await disk.fresh.puzzles.addMistake(each);
    const { attempts, mistakes } = await history();
    assert.deepEqual(
      [attempts.map(({ id }) => id), mistakes],
      [
        ['b', 'a'],
        [mistake('m'), mistake('n', TODAY + 1)],
      ],
    );
  });

  it('loses its history to a reset, for every window, and gets it back with what came since', async () => {
    const [before, since] = [solved(puzzle('a')), solved(puzzle('b'))];
    await save(before);
    void puzzles.addMistake(mistake('m'));
    await window.store.resetStatistics();
    await save({ ...before, isOpen: false });
    assert.deepEqual(
      [await history(), await reopened()],
      [
        { attempts: [], mistakes: [] },
        { ...before, isOpen: false },
      ],
    );
    await save(since);
    await disk.fresh.undoReset((await disk.fresh.holdings()).lastReset);
    assert.deepEqual(await puzzles.history(), {
      attempts: [before.attempt, since.attempt],
      mistakes: [mistake('m')],
    });
  });

  it('needs no more files or steps after hundreds of puzzles than after dozens', async () => {
    const most = [];
    for (const round of [0, 1, 2, 3]) {
      const steps = [];
      for (let n = 0; n < 50; n++) {
        window.steps.length = 0;
        await save(solved(puzzle(`${round}-${n}`)));
        steps.push(window.steps.length);
        assert.ok(disk.files.size <= 2 + 2 * 24);
      }
      most.push(Math.max(...steps));
    }
    assert.deepEqual([new Set(most).size, (await history()).attempts.length], [1, 200]);
  });

  describe('on a bad disk', () => {
    const [first, second] = [puzzle('a', { slips: 1 }), solved(puzzle('a', { slips: 1 }))];
    const reseal = (edit) => (text) => seal(edit(unseal(text)));

    for (const [name, edit] of Object.entries({
      torn: (text) => text.slice(0, 80),
      'not legal': reseal((data) => ({ ...data, game: { ...data.game, steps: '9-UC 9-UC' } })),
      'without its attempt': reseal((data) => ({ ...data, attempt: undefined })),
    })) {
      it(`is set aside if it is ${name}, and the save before it opens`, async () => {
        await save(first, second);
        disk.change(disk.newest('puzzle'), edit);
        const { store, notices } = disk.open();
        assert.deepEqual([await store.puzzles.openCurrent(), notices], [first, ['damaged']]);
        assert.equal(disk.paths('damaged').length, 1);
      });
    }

    it('takes a damaged batch of its history from the spare', async () => {
      await puzzles.addMistake(mistake('m'));
      disk.change(
        disk.paths('results')[0],
        reseal(([each]) => [{ ...each, start: { ...each.start, fans: Array(16).fill('') } }]),
      );
      assert.deepEqual([(await history()).mistakes, disk.paths('damaged').length], [[mistake('m')], 1]);
    });

    it('leaves a file of a later version as it is', async () => {
      await save(first, second);
      const path = disk.newest('puzzle');
      disk.files.set(path, '{"version":3}');
      const { store, notices } = disk.open();
      assert.deepEqual([await store.puzzles.openCurrent(), notices], [first, ['newerVersion']]);
      for (const id of 'bcd') await store.puzzles.save(puzzle(id));
      assert.deepEqual([await reopened(), disk.files.get(path)], [puzzle('d'), '{"version":3}']);
    });

    it('is held in memory while the disk is full, and retried, with one notice for it and the game', async () => {
      const game = moved(dealt('x'));
      const all = { attempts: [second.attempt], mistakes: [mistake('m')] };
      disk.fill();
      await puzzles.save(second);
      await puzzles.addMistake(mistake('m'));
      await window.store.save(game);
      assert.deepEqual([await puzzles.openCurrent(), await puzzles.history()], [second, all]);
      assert.deepEqual([disk.files.size, window.notices], [0, ['cannotSave']]);
      disk.mend();
      await window.fireTimers();
      assert.deepEqual([await reopened(), await history(), await disk.fresh.current()], [second, all, game]);
      assert.deepEqual([window.notices, window.timers.size], [['cannotSave', 'savingAgain'], 0]);
    });

    it('holds up no game while it is refused, or cannot be read', async () => {
      const game = moved(dealt('x'));
      disk.before = ({ path }) => assert.notEqual(path, 'puzzle');
      await save(first);
      await window.store.save(game);
      window.store.dispose();
      assert.equal(window.timers.size, 0);
      disk.before = ({ path }) => (path === 'puzzle' ? new Promise(() => {}) : undefined);
      const store = disk.fresh;
      void store.puzzles.openCurrent();
      assert.deepEqual(await store.current(), game);
    });

    it('rejects nothing when no file can be read, and keeps the history that it last read', async () => {
      await save(second);
      const before = await puzzles.history();
      disk.before = () => assert.fail();
      assert.deepEqual([await puzzles.openCurrent(), await puzzles.history()], [undefined, before]);
    });

    it('is not opened from the disk over a save that came during the read', async () => {
      await save(first);
      disk.before = ({ kind, path }) => {
        if (kind !== 'read' || !path.startsWith('puzzle/')) return undefined;
        disk.mend();
        return puzzles.save(second);
      };
      assert.deepEqual(await puzzles.openCurrent(), second);
    });
  });
});

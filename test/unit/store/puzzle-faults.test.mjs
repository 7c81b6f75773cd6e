import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '../../../src/engine/random.ts';
import { attemptOf } from '../../../src/statistics/attempts.ts';
import { Disk } from '../../support/disk.mjs';
import { historyOf, mistake, puzzle, slipped, solved } from '../../support/puzzle-records.mjs';

const idsOf = (entries) => entries.map(({ id }) => id).sort();

describe('puzzles under faults', () => {
  it('lose only the save that a kill cuts short, at each of its steps, and count once when solved again', async () => {
    const disk = new Disk();
    const open = puzzle('last', { at: 2000 });
    // So many that the next one joins the batches.
    for (let n = 0; n < 23; n++) await disk.fresh.save(solved(puzzle(`p${n}`)));
    await disk.fresh.save(open);
    const earlier = (await historyOf(disk.fresh)).attempts;
    const [before, cutAt] = [disk.files, new Set()];
    for (let allowed = 0, left = -1; left < 0; allowed++) {
      disk.files = new Map(before);
      const victim = disk.open();
      await victim.store.current();
      left = allowed;
      disk.before = ({ window, kind, path }) => {
        if (window !== victim || left-- > 0) return;
        if (left === -1) cutAt.add(`${kind} ${path.split('/')[0]}`);
        throw new Error('Killed.');
      };
      await victim.store.save(solved(open));

      const { store, notices } = disk.open();
      const found = await store.current();
      if (!isDeepStrictEqual(found, solved(open))) {
        assert.deepEqual([found, left < 0], [open, true]);
        await store.save(solved(found));
      }
      assert.deepEqual(
        [(await historyOf(store)).attempts, notices],
        [[...earlier, attemptOf(solved(open))], []],
      );
    }
    for (const step of ['append writing', 'rename writing', 'delete results'])
      assert.ok(cutAt.has(step), `no kill at ${step}`);
  });

  it('lose nothing when the disk refuses 300 steps at random', async () => {
    const [random, disk] = [seededRandom(1), new Disk()];
    const window = disk.open();
    const attempts = new Map();
    let [faults, record] = [0, puzzle('first')];
    disk.before = () => {
      if (random(12) === 0) throw new Error(`Refusal ${++faults}.`);
    };
    for (let at = 2000; faults < 300; at++) {
      if (record.win || random(4) === 0) record = puzzle(`p${at}`, { at });
      else attempts.set(record.id, attemptOf((record = random(2) ? solved(record) : slipped(record))));
      await window.store.save(record);
    }
    disk.mend();
    await window.store.flush();
    assert.deepEqual(
      [await disk.fresh.current(), (await historyOf(disk.fresh)).attempts],
      [record, [...attempts.values()]],
    );
    assert.deepEqual([window.overwritten, disk.paths('damaged')], [[], []]);
  });

  it('lose no result when three windows save at once, and all open the same puzzle', async () => {
    const [random, disk] = [seededRandom(2), new Disk()];
    const windows = [disk.open(), disk.open(), disk.open()];
    const ids = [];
    disk.before = async () => {
      for (let turns = random(30); turns > 0; turns--) await undefined;
    };
    await Promise.all(
      windows.map(async ({ store }, w) => {
        for (let n = 0; n < 20; n++) {
          const id = `${w}-${n}`;
          await store.save(solved(puzzle(id)));
          await store.addNote(mistake(`m${n}`));
          const promised = [...ids, id];
          ids.push(id);
          const seen = idsOf((await historyOf(store)).attempts);
          assert.deepEqual(
            promised.filter((each) => !seen.includes(each)),
            [],
          );
          assert.ok(await store.openCurrent());
        }
      }),
    );
    const { attempts, mistakes } = await historyOf(disk.fresh);
    assert.deepEqual([idsOf(attempts), mistakes.length], [ids.sort(), 20]);
    const opened = await disk.fresh.current();
    assert.match(opened.id, /-19$/);
    for (const { store, notices, overwritten } of windows)
      assert.deepEqual([await store.current(), notices, overwritten], [opened, [], []]);
  });

  it('count the help and the wrong turns that another window had in the same attempt', async () => {
    const disk = new Disk();
    const [a, b] = [disk.fresh, disk.fresh];
    await a.save(puzzle('x'));
    const behind = await b.current();
    await a.save({ ...slipped(puzzle('x'), 'here'), helped: true });
    await b.save(solved(slipped(behind, 'there')));
    const both = { ...attemptOf(solved(behind)), helped: true, slips: 2 };
    assert.deepEqual([attemptOf(await a.current()), (await historyOf(a)).attempts], [both, [both]]);
  });
});

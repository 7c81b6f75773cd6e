import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '../../../src/engine/random.ts';
import { Disk } from '../../support/disk.mjs';
import { amended, mistake, puzzle, solved } from '../../support/puzzle-records.mjs';

const idsOf = (entries) => entries.map(({ id }) => id).sort();

describe('puzzles under faults', () => {
  it('lose only the save that a kill cuts short, at each of its steps, and count once when solved again', async () => {
    const disk = new Disk();
    const open = puzzle('last', { at: 2000 });
    // So many that the next one joins the batches.
    for (let n = 0; n < 24; n++) await disk.fresh.puzzles.save(solved(puzzle(`p${n}`)));
    await disk.fresh.puzzles.save(open);
    const earlier = (await disk.fresh.puzzles.history()).attempts;
    const [before, cutAt] = [disk.files, new Set()];
    for (let allowed = 0, left = -1; left < 0; allowed++) {
      disk.files = new Map(before);
      const victim = disk.open();
      left = allowed;
      disk.before = ({ window, kind, path }) => {
        if (window !== victim || left-- > 0) return;
        if (left === -1) cutAt.add(`${kind} ${path.split('/')[0]}`);
        throw new Error('Killed.');
      };
      void victim.store.puzzles.save(solved(open));
      await victim.store.flush();

      const { store, notices } = disk.open();
      const found = await store.puzzles.openCurrent();
      if (!isDeepStrictEqual(found, solved(open))) {
        assert.deepEqual([found, left < 0], [open, true]);
        await store.puzzles.save(solved(found));
      }
      assert.deepEqual(
        [(await store.puzzles.history()).attempts, notices],
        [[...earlier, solved(open).attempt], []],
      );
    }
    for (const step of ['append writing', 'rename writing', 'delete puzzle', 'delete results'])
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
      const { solvedOn, slips } = record.attempt;
      if (solvedOn || random(4) === 0) record = puzzle(`p${at}`, { at });
      else
        attempts.set(
          record.attempt.id,
          (record = random(2) ? solved(record) : amended(record, { slips: slips + 1 })).attempt,
        );
      await window.store.puzzles.save(record);
    }
    disk.mend();
    await window.store.flush();
    const { puzzles } = disk.fresh;
    assert.deepEqual(
      [await puzzles.openCurrent(), (await puzzles.history()).attempts],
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
      windows.map(async ({ store: { puzzles } }, w) => {
        for (let n = 0; n < 20; n++) {
          const id = `${w}-${n}`;
          await puzzles.save(solved(puzzle(id)));
          await puzzles.addMistake(mistake(`m${n}`));
          const promised = [...ids, id];
          ids.push(id);
          const seen = idsOf((await puzzles.history()).attempts);
          assert.deepEqual(
            promised.filter((each) => !seen.includes(each)),
            [],
          );
          assert.ok(await puzzles.openCurrent());
        }
      }),
    );
    const { attempts, mistakes } = await disk.fresh.puzzles.history();
    assert.deepEqual([idsOf(attempts), mistakes.length], [ids.sort(), 20]);
    const opened = await disk.fresh.puzzles.openCurrent();
    assert.match(opened.attempt.id, /-19$/);
    for (const { store, notices, overwritten } of windows)
      assert.deepEqual([await store.puzzles.openCurrent(), notices, overwritten], [opened, [], []]);
  });

  it('count help that another window gave in the same attempt', async () => {
    const disk = new Disk();
    const [a, b] = [disk.fresh.puzzles, disk.fresh.puzzles];
    await a.save(puzzle('x'));
    const behind = await b.openCurrent();
    await a.save(puzzle('x', { helped: true, slips: 2 }));
    await b.save(solved(behind));
    assert.deepEqual(await a.openCurrent(), solved(behind));
    assert.deepEqual((await a.history()).attempts, [solved(puzzle('x', { helped: true, slips: 2 })).attempt]);
  });
});

import assert from 'node:assert/strict';
import { Session } from '../../../src/play/session.ts';
import { Disk } from '../../support/disk.mjs';
import { after, dealt, ending, moved, ticked, undone, won, today } from '../../support/records.mjs';

describe('two windows', () => {
  let disk, a, b, inA, inB;
  async function share(record) {
    disk = new Disk();
    // The clocks disagree, and must not matter.
    [a, b] = [disk.open({ now: () => 1000 }), disk.open({ now: () => 9_000_000 })];
    await a.store.save((inA = record));
    inB = await b.store.current();
  }
  beforeEach(() => share(moved(dealt('x'))));

  it('have nothing to catch up with, at the cost of two listings, until the other saves', async () => {
    b.steps.length = 0;
    assert.equal(await b.store.catchUp(), undefined);
    assert.deepEqual(b.steps, ['list', 'list']);
    assert.equal(await a.store.catchUp(), undefined);
  });

  for (const [name, change] of Object.entries({ moved, undone, ticked, switched: () => dealt('y') })) {
    it(`catch up once when the other has ${name}`, async () => {
      await a.store.save(change(inA));
      assert.deepEqual(await b.store.catchUp(), change(inA));
      assert.equal(await b.store.catchUp(), undefined);
    });
  }

  it('take turns at one game without a notice', async () => {
    for (let i = 0; i < 80; i++) {
      const [player, other] = i % 2 ? [b, a] : [a, b];
      await player.store.save(moved(inA, i));
      inA = await other.store.catchUp();
    }
    assert.equal(inA.game.cursor, 81);
    assert.deepEqual([a.notices, b.notices, disk.paths('shelf')], [[], [], []]);
  });

  it('ignore the clock of a window that is behind', async () => {
    await a.store.save(moved(inA));
    await b.store.save(ticked(inB, 99_000));
    assert.deepEqual(await disk.fresh.current(), moved(inA));
    assert.deepEqual(b.notices, []);
  });

  it('keep a late clock and rating without making their game current again', async () => {
    await a.store.save(dealt('y'));
    const rated = { ...ticked(inB), rating: { verdict: 'winnable', par: 1 } };
    await b.store.save(rated);
    assert.equal((await disk.fresh.current()).id, 'y');
    assert.deepEqual(await disk.fresh.load('x'), rated);
    assert.deepEqual((await a.store.results())[0].rating, rated.rating);
  });

  it('ignore a parting save of the state that catching up has replaced', async () => {
    let shown = await b.store.openCurrent();
    for (const newer of [moved(inA), dealt('y')]) {
      await a.store.save(newer);
      const caught = await b.store.openIfChanged(shown);
      await b.store.save(ticked(shown.record), shown.base);
      assert.deepEqual(await disk.fresh.current(), newer);
      shown = caught;
    }
  });

  it('play on after the other has played and come back to the same position', async () => {
    for (const record of [undone(inA), inA]) await a.store.save(record);
    assert.equal(await b.store.catchUp(), undefined);
    await b.store.save(moved(inB));
    assert.deepEqual([await disk.fresh.current(), a.notices, b.notices], [moved(inB), [], []]);
  });

  it("play on after the other's clock save, and keep its rating and help", async () => {
    const rating = { verdict: 'winnable', par: 1 };
    await a.store.save({ ...ticked(inA), rating, helped: true });
    await b.store.save(moved(inB));
    assert.deepEqual(await disk.fresh.current(), { ...moved(inB), rating, helped: true });
    assert.deepEqual(b.notices, []);
  });

  it('make a game current again by playing it', async () => {
    await a.store.save(dealt('y'));
    await b.store.save(moved(inB));
    assert.deepEqual(await a.store.catchUp(), moved(inB));
  });

  it('keep newer play current and stale play beside it, however long the stale play', async () => {
    await a.store.save((inA = moved(inA, 0)));
    for (let i = 0; i < 5; i++) await b.store.save((inB = moved(inB, 1)));
    assert.deepEqual(b.notices, ['superseded']);
    assert.deepEqual(await b.store.catchUp(), inA);
    const [result, ...others] = await a.store.results();
    assert.deepEqual([result.id, others], ['x', []]);
    const [main, fork] = result.kept;
    assert.deepEqual([main.id, main.moves, fork.moves], ['x', 2, 6]);

    const stale = await a.store.load(fork.id);
    assert.deepEqual(stale, { ...inB, id: fork.id });
    await a.store.save(moved(stale));
    assert.deepEqual(await b.store.catchUp(), moved(stale));
    assert.equal((await b.store.results()).length, 1);
  });

  it('do not take a move made while catching up for one made after it', async () => {
    const session = new Session(b.store, () => {}, today);
    await session.catchUp();
    await a.store.save((inA = moved(inA, 0)));
    disk.before = ({ kind }) => {
      if (kind !== 'read') return;
      disk.mend();
      session.setGame(moved(inB, 1).game);
    };
    assert.equal(await session.catchUp(), true);
    assert.deepEqual([session.current, b.notices], [inA, ['superseded']]);
    await session.flush();
    assert.deepEqual(await disk.fresh.current(), inA);
  });

  it('do not take a look at the game for catching up with it', async () => {
    await a.store.save((inA = moved(inA, 0)));
    assert.deepEqual((await b.store.open('x')).record, inA);
    await b.store.save(moved(inB, 1));
    assert.deepEqual(await disk.fresh.current(), inA);
  });

  it('resume the newer play of a game that was loaded too early', async () => {
    await b.store.save(dealt('y'));
    const loaded = await b.store.load('x');
    await a.store.save((inA = moved(inA)));
    await a.store.save(dealt('z'));
    await b.store.save(loaded);
    assert.deepEqual([b.notices, await b.store.catchUp()], [['superseded'], inA]);
  });

  it('count a win in the stale window, and count the game once', async () => {
    await share(ending('x'));
    await a.store.save(after(inA, ['R']));
    await b.store.save(won(inB));
    await a.store.save(won(after(inA, ['R'], ['R'])));
    const results = await a.store.results();
    assert.deepEqual(
      results.map(({ id, win }) => [id, Boolean(win)]),
      [['x', true]],
    );
  });

  it('count every result of both while both compact', async () => {
    const winAll = async ({ store }, name) => {
      for (let i = 0; i < 100; i++) await store.save(won(ending(`${name}-${i}`)));
    };
    await Promise.all([winAll(a, 'a'), winAll(b, 'b')]);
    assert.equal((await disk.fresh.results()).filter(({ win }) => win).length, 200);
    assert.ok(disk.paths('results').length <= 52);
  });
});

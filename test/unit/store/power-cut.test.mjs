import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '../../../src/engine/random.ts';
import { legalMoves } from '../../../src/engine/rules.ts';
import { Disk } from '../../support/disk.mjs';
import { puzzle, solved } from '../../support/puzzle-records.mjs';
import { dealt, ending, moved, won } from '../../support/records.mjs';
import { Seat } from '../../support/seat.mjs';

describe('a power cut', function () {
  this.timeout(120_000);
  afterEach(Seat.leaveAll);

  /** What a window finds on a disk. A game is given by its number of moves, which only goes up here. */
  async function contentsOf(disk) {
    const store = disk.fresh;
    const wins = (await store.entries()).filter(({ win }) => win).map(({ id }) => id);
    const game = await store.load('long');
    return {
      results: wins,
      moves: game?.game.steps.length ?? -1,
      puzzleAt: (await store.openLast({ kind: 'puzzle' }))?.record.data.at ?? -1,
      hasCurrent: Number((await store.current()) !== undefined),
    };
  }

  for (const pace of ['one at a time', 'in bursts, with slow flushes', 'in two windows']) {
    it(`at any step loses nothing that an earlier cut would have kept, with saves ${pace}`, async () => {
      const [random, disk] = [seededRandom(1), new Disk()];
      const stores = [disk.fresh, pace === 'in two windows' && disk.fresh].filter(Boolean);
      const [cuts, kinds] = [[], new Set()];
      disk.before = async ({ kind, path }) => {
        kinds.add(`${kind} ${path.split('/')[0]}`);
        const cut = disk.afterPowerCut();
        if (!isDeepStrictEqual(cut.files, cuts.at(-1)?.files)) cuts.push(cut);
        if (kind === 'flush' && pace !== 'one at a time')
          for (let n = random(4); n > 0; n--) await nextTurn();
      };
      const written = (store, record) => {
        const saved = store.save(record);
        return pace === 'one at a time' ? saved : nextTurn();
      };
      let record = dealt('long');
      for (let round = 0; round < 34; round++) {
        const store = stores[round % stores.length];
        await written(store, won(ending(`won-${round}`)));
        const begun = puzzle(`puzzle-${round}`, { at: round });
        for (const each of [begun, solved(begun)]) await written(store, each);
        record = (await store.load('long')) ?? record;
        for (let n = 0; n < 3; n++) await written(store, (record = moved(record, random(100))));
        if (round % 3 === 0) await store.flush();
      }
      for (const store of stores) await store.flush();
      cuts.push(disk.afterPowerCut());

      let before = await contentsOf(new Disk());
      for (const [step, cut] of cuts.entries()) {
        const now = await contentsOf(cut);
        const lost = before.results.filter((id) => !now.results.includes(id));
        assert.deepEqual(lost, [], `step ${step}`);
        for (const key of ['moves', 'puzzleAt', 'hasCurrent'])
          assert.ok(now[key] >= before[key], `${key} at step ${step}`);
        before = now;
      }
      assert.deepEqual(
        [before.results.length, before.moves, before.puzzleAt],
        [68, record.game.steps.length, 33],
      );
      for (const kind of ['delete table', 'delete results', 'delete shelf']) assert.ok(kinds.has(kind), kind);
    });
  }

  it('is guarded against without delaying a move: with a flush that never ends, moves show and nothing is deleted', async () => {
    const seat = new Seat({ deals: 'random' });
    await seat.do('open');
    await seat.controller.session.flush();
    const { id } = seat.record;
    seat.disk.before = ({ kind }) => (kind === 'flush' ? new Promise(() => {}) : undefined);
    for (let moves = 1; moves <= 6; moves++) {
      await (moves % 2 ? seat.move(legalMoves(seat.game.position)[0]) : seat.act('undo'));
      assert.equal(seat.snapshot.revision, seat.controller.state.revision);
      assert.deepEqual((await seat.disk.fresh.current()).game, seat.game);
    }
    assert.equal((await seat.disk.afterPowerCut().fresh.current()).id, id);
  });
});

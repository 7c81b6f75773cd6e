import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { isWon } from '../../../src/engine/position.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { Session } from '../../../src/play/session.ts';
import { Disk } from '../../support/disk.mjs';
import { dealt, ending, moved, ticked, undone, won, today } from '../../support/records.mjs';

const FAULTS = 1500;

/** What a simulated player does next. */
function nextRecord(record, random, newId) {
  const choice = random(12);
  if (!record || choice === 0) return dealt(newId, {}, 1 + random(50));
  if (choice < 3) return ending(newId);
  if (choice === 3) return ticked(record);
  if (choice === 4) return undone(record);
  return !record.game.deal && record.game.cursor === 0 ? won(record) : moved(record, random(100));
}

/** What must be on the disk: the last state of each game, and which games count or are won. */
class Promised {
  constructor({ games, wins } = {}) {
    this.games = new Map(games);
    this.wins = new Set(wins);
  }

  add(record) {
    this.games.delete(record.id);
    this.games.set(record.id, record);
    if (isWon(record.game.position)) this.wins.add(record.id);
  }

  /** The results may also hold what the write of `pending` had got to. */
  async check(store, pending) {
    for (const [id, record] of [...this.games].slice(-3)) assert.deepEqual(await store.load(id), record);
    const results = await store.results();
    const byId = new Map(results.map((result) => [result.id, result]));
    assert.equal(byId.size, results.length);
    if (pending && byId.get(pending.id)?.win && isWon(pending.game.position)) this.wins.add(pending.id);
    for (const [id, { played }] of this.games) assert.ok(byId.has(id) || !played, `${id} must count`);
    assert.deepEqual(new Set(results.filter(({ win }) => win).map(({ id }) => id)), this.wins);
  }
}

describe('seeded faults', function () {
  this.timeout(120_000);

  it(`lose nothing but the write that is cut short, at each step of a save in turn, ${FAULTS} times`, async () => {
    const random = seededRandom(1);
    const disk = new Disk();
    const cutAt = new Set();
    let promised = new Promised();
    let record;
    for (let faults = 0, save = 0; faults < FAULTS; save++) {
      const next = nextRecord(record, random, `game-${save}`);
      const before = disk.files;
      const survivors = [];
      for (let allowed = 0, killed = true; killed; allowed++) {
        disk.files = new Map(before);
        const victim = disk.open();
        await victim.store.current();
        let left = allowed;
        disk.before = ({ window, kind, path }) => {
          if (window !== victim || left-- > 0) return;
          if (left === -1) cutAt.add(`${kind} ${path.split('/')[0]}`);
          throw new Error('Killed.');
        };
        await victim.store.save(next);
        killed = left < 0;
        if (killed) faults++;

        const reopened = disk.fresh;
        const found = await reopened.current();
        const isWritten = isDeepStrictEqual(found, next);
        if (!isWritten) assert.deepEqual([found, killed], [record, true]);
        const expected = new Promised(promised);
        if (isWritten) expected.add(next);
        await expected.check(reopened, next);
        survivors.push({ files: disk.files, found, expected });
      }
      // Play goes on from the wreck of one of the kills, or from the save that got through.
      const { files, found, expected } = random(2) ? survivors.at(-1) : survivors[random(survivors.length)];
      [disk.files, record, promised] = [files, found, expected];
    }
    for (const step of [
      'append writing',
      'rename writing',
      'rename table',
      'delete table',
      'delete results',
    ]) {
      assert.ok(cutAt.has(step), `no kill at ${step}`);
    }
  });

  it(`lose nothing when the disk refuses ${FAULTS} steps at random`, async () => {
    const random = seededRandom(2);
    const disk = new Disk();
    const promised = new Promised();
    const window = disk.open();
    let faults = 0;
    disk.before = () => {
      if (random(12) === 0) throw new Error(`Refusal ${++faults}.`);
    };
    for (let save = 0, record; faults < FAULTS; save++) {
      promised.add((record = nextRecord(record, random, `game-${save}`)));
      await window.store.save(record);
    }
    disk.mend();
    await window.store.flush();
    await promised.check(disk.fresh);
    assert.deepEqual(await disk.fresh.current(), [...promised.games.values()].at(-1));
    assert.ok(window.notices.every((notice, i) => notice === (i % 2 ? 'savingAgain' : 'cannotSave')));
    assert.equal(window.notices.at(-1), 'savingAgain');
  });

  it(`never displace the game, or lose a move, when ${5 * FAULTS} reads and listings fail`, async () => {
    const random = seededRandom(4);
    const outcomes = new Set();
    for (let faults = 0, run = 0; faults < 5 * FAULTS; run++) {
      const disk = new Disk();
      const { store } = disk.open();
      let record = dealt('first');
      for (let save = random(6); save >= 0; save--)
        await store.save((record = nextRecord(record, random, `game-${save}`)));

      // Some files and folders fail every time, and any other now and then.
      const locked = new Set([...disk.files.keys(), 'table', 'shelf'].filter(() => random(4) === 0));
      disk.before = ({ kind, path }) => {
        if (!['read', 'list'].includes(kind) || (!locked.has(path) && random(3))) return;
        throw new Error(`Refusal ${++faults}.`);
      };
      const window = disk.open();
      const session = new Session(window.store, () => {}, today);
      await session.catchUp();
      if (!session.state) await session.dealUnasked(async () => session.begin({ record: dealt('stand-in') }));
      const opened = session.current;
      const isLatest = isDeepStrictEqual(opened, record);
      assert.ok(isLatest || window.notices.includes('cannotRead'), `run ${run} said nothing`);
      const plays = random(2) === 0;
      if (plays) session.setGame(moved(opened, random(100)).game);
      const shown = session.current;
      await session.flush();
      outcomes.add(`${isLatest} ${opened.id === record.id} ${plays}`);

      disk.mend();
      await session.catchUp();
      // The newest save could be read again by the time of the move, which is then kept beside it.
      const isForked = window.notices.includes('superseded');
      if (isForked) {
        const [fork] = disk.paths('shelf').filter((path) => path.includes('~'));
        assert.deepEqual((await disk.fresh.load(fork.split('.').at(-2))).game, shown.game, `run ${run}`);
      }
      assert.deepEqual(session.current.game, plays && !isForked ? shown.game : record.game, `run ${run}`);
      assert.deepEqual((await disk.fresh.current()).game, session.current.game, `run ${run}`);
      if (!isLatest) assert.deepEqual(await disk.fresh.load(record.id), record, `run ${run}`);
      if (plays && opened.id !== record.id) assert.equal(session.state.previous.id, record.id);
      assert.deepEqual(disk.paths('damaged'), []);
    }
    assert.equal(outcomes.size, 6, 'the latest save, an older one and a stand-in, each played and not');
  });
});

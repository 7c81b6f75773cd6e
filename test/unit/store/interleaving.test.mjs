import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { isWon } from '../../../src/engine/position.ts';
import { seededRandom } from '../../../src/engine/random.ts';
import { Session } from '../../../src/play/session.ts';
import { gameIdOf } from '../../../src/store/record.ts';
import { parseRevision } from '../../../src/store/revision.ts';
import { Disk } from '../../support/disk.mjs';
import { dealt, ending, moved, won, today } from '../../support/records.mjs';

const RUNS = 500;
const ACTIONS = 25;

const lineOf = ({ id, game }) => `${gameIdOf(id)}: ${game.steps.map((step) => `${step} `).join('')}`;

/** A simulated player who never undoes, so that each line saved must stay the start of a line on the disk. */
async function playAtRandom({ store }, name, random, saved) {
  let time = 0;
  const session = new Session(
    store,
    () => {},
    today,
    () => (time += 500),
  );
  await session.catchUp();
  const noteSave = async () => {
    saved.push(session.current);
    if (random(2)) await session.flush();
  };
  const begin = (game) => {
    if (game) session.begin(game);
    return noteSave();
  };
  const play = ({ game }) => {
    session.setGame(game);
    return noteSave();
  };
  const tick = () => {
    for (const attended of [true, false]) session.setAttended(attended);
    return noteSave();
  };
  for (let action = 0; action < ACTIONS; action++) {
    const choice = random(16);
    const { record, previous, canGoForward } = session.state;
    if (choice === 0) await begin({ record: (random(2) ? ending : dealt)(`${name}-${action}`) });
    else if (choice === 1) await begin(await session.open(saved[random(saved.length)].id));
    else if (choice < 5) await session.catchUp();
    else if (choice < 7) await tick();
    else if (choice === 7) await store.results();
    else if (choice === 8 && previous) session.goBack();
    else if (choice === 9 && canGoForward) session.goForward();
    else if (!record.game.deal && record.game.cursor === 0) await play(won(record));
    else {
      const next = moved(record, random(100));
      if (next.game.cursor > record.game.cursor) await play(next);
    }
  }
  await session.flush();
}

async function linesOn(disk) {
  const paths = [...disk.paths('table'), ...disk.paths('shelf')];
  const ids = new Set(paths.map((path) => parseRevision(...path.split('/')).id));
  const store = disk.fresh;
  return Promise.all([...ids].map(async (id) => lineOf(await store.load(id))));
}

describe('windows whose steps interleave at random', function () {
  this.timeout(120_000);

  it(`lose no play, count each game once and agree on the current game, in ${RUNS} runs`, async () => {
    let conflicts = 0;
    for (let seed = 1; seed <= RUNS; seed++) {
      const random = seededRandom(seed);
      const disk = new Disk();
      const saved = [dealt('first')];
      await disk.fresh.save(saved[0]);
      const windows = Array.from({ length: 2 + (seed % 2) }, () => disk.open());
      disk.before = async () => {
        for (let wait = random(10) ? random(3) : random(40); wait > 0; wait--) await setImmediate();
      };
      await Promise.all(windows.map((window, i) => playAtRandom(window, `w${i}`, random, saved)));
      disk.mend();

      const lines = await linesOn(disk);
      for (const line of saved.map(lineOf)) {
        assert.ok(
          lines.some((kept) => kept.startsWith(line)),
          `seed ${seed} lost ${line}`,
        );
      }
      const results = await disk.fresh.results();
      const idsOf = (records) => [...new Set(records.map(({ id }) => gameIdOf(id)))].sort();
      assert.deepEqual(results.map(({ id }) => id).sort(), idsOf(saved.filter(({ played }) => played)));
      assert.deepEqual(
        idsOf(results.filter(({ win }) => win)),
        idsOf(saved.filter(({ game }) => isWon(game.position))),
      );
      const current = await disk.fresh.current();
      for (const { store, notices, overwritten } of windows) {
        assert.deepEqual(await store.current(), current);
        assert.deepEqual([notices.filter((notice) => notice !== 'superseded'), overwritten], [[], []]);
        conflicts += notices.length;
      }
    }
    assert.ok(conflicts > RUNS, 'the windows must really get in each other’s way');
  });
});

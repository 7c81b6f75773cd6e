import assert from 'node:assert/strict';
import { Session } from '../../../src/play/session.ts';
import { Disk } from '../../support/disk.mjs';
import { dealt, ending, moved, won, today } from '../../support/records.mjs';

describe('a session', () => {
  let disk, window, session, changes, time;
  const play = (choice) => session.setGame(moved(session.current, choice).game);
  const changed = () => changes.splice(0);
  const saved = async () => {
    await session.flush();
    return disk.fresh.current();
  };
  beforeEach(() => {
    disk = new Disk();
    window = disk.open();
    [changes, time] = [[], 0];
    session = new Session(
      window.store,
      () => changes.push(session.state),
      today,
      () => time,
    );
  });

  it('has no state before the first game', async () => {
    assert.deepEqual([await session.catchUp(), session.state, changes], [false, undefined, []]);
  });

  for (const [name, change] of Object.entries({
    'a new game': () => session.begin({ record: dealt('c') }),
    'a move': () => play(0),
    'a rating': () => session.amend({ rating: { verdict: 'winnable', par: 1 } }),
    help: () => session.markHelped(),
    'going back': () => session.goBack(),
  })) {
    it(`saves ${name}, and tells of it once`, async () => {
      for (const id of ['first', 'a', 'b']) session.begin({ record: dealt(id) });
      const before = changed().at(-1);
      change();
      assert.notDeepEqual(session.state, before);
      assert.deepEqual(await saved(), session.current);
      assert.deepEqual(changed(), [session.state]);
    });
  }

  it('tells when the clock starts and stops, and saves it when it stops', async () => {
    session.begin({ record: moved(dealt('a')) });
    changed();
    for (const attended of [false, true, true, false, false]) {
      session.setAttended(attended);
      time += 100;
    }
    assert.deepEqual(
      changed().map(({ clockRunning }) => clockRunning),
      [true, false],
    );
    assert.equal((await saved()).elapsedMs, 1200);
  });

  it('is saving a win until it is on the disk, and does not wait for the tidying', async () => {
    session.begin({ record: ending('a') });
    await session.flush();
    disk.before = ({ window: who, kind, path }) =>
      who === window && kind === 'list' && path === 'table' && disk.paths('table').length > 1
        ? new Promise(() => {})
        : undefined;
    session.setGame(won(session.current).game);
    await session.saving;
    assert.deepEqual(
      [window.steps.filter((step) => step !== 'flush').at(-2), session.saving],
      ['rename', undefined],
    );
    assert.deepEqual((await disk.fresh.current()).game, session.current.game);
  });

  it('has all but the last 4 s of a running clock on the disk', async () => {
    session.begin({ record: moved(dealt('a')) });
    session.setAttended(true);
    for (let second = 0; second < 40; second++) {
      time += 1000;
      session.beat();
      assert.ok(session.current.elapsedMs - (await saved()).elapsedMs < 4000);
    }
    assert.equal(session.current.elapsedMs, 41_000);
  });

  for (const first of ['a beat', 'a move']) {
    it(`counts no time asleep, when ${first} comes first on waking`, () => {
      session.begin({ record: moved(dealt('a')) });
      session.setAttended(true);
      time += 1000;
      session.beat();
      changed();
      time += 3_600_000;
      if (first === 'a move') play(0);
      session.beat();
      assert.deepEqual(
        changed().map(({ record }) => record.elapsedMs),
        [2000],
      );
    });
  }

  it('takes up a stored game together with the one before it, and loads the way back as it goes', async () => {
    const games = [dealt('a'), dealt('b', { previous: 'a' }), dealt('c', { previous: 'b' })];
    for (const record of games) await disk.fresh.save(record);
    const ids = () => changed().map((state) => [state.record.id, state.previous?.id, state.canGoForward]);
    assert.equal(await session.catchUp(), true);
    assert.deepEqual(ids(), [['c', 'b', false]]);
    session.goBack();
    await session.flush();
    await window.store.results();
    assert.deepEqual(ids(), [
      ['b', undefined, true],
      ['b', 'a', true],
    ]);
    session.goForward();
    assert.deepEqual([await saved(), ids()], [games[2], [['c', 'b', false]]]);
  });

  it('opens the game on the table as it stands here, whatever the disk says', async () => {
    session.begin({ record: dealt('a', { origin: 'daily' }, 20260101) });
    await session.flush();
    const other = disk.fresh;
    await other.save(moved(await other.current()));
    for (const { record } of [await session.open('a'), await session.openLast({ subject: '20260101' })])
      assert.deepEqual(record, session.current);
    assert.deepEqual(
      [await session.open('b'), await session.openLast({ subject: '20260102' })],
      [undefined, undefined],
    );
  });

  it('plays on from an opened game that the disk has refused so far', async () => {
    disk.fill();
    for (const id of ['a', 'b']) {
      session.begin({ record: dealt(id) });
      play(0);
    }
    session.begin(await session.open('a'));
    play(1);
    disk.mend();
    assert.deepEqual(await saved(), session.current);
    assert.deepEqual([session.current.game.cursor, window.notices], [2, ['cannotSave', 'savingAgain']]);
  });

  it('keeps newer play from an older copy, even after a look at the newer one', async () => {
    session.begin({ record: dealt('a') });
    await session.flush();
    const other = disk.fresh;
    const newer = moved(await other.current(), 0);
    session.begin({ record: dealt('b') });
    await session.flush();
    await other.save(newer);
    assert.deepEqual((await session.open('a')).record, newer);
    session.goBack();
    play(1);
    assert.deepEqual([await saved(), window.notices], [newer, ['superseded']]);
  });
});

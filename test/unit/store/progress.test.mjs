import assert from 'node:assert/strict';
import { advance, newGame, redo, restart, undo } from '../../../src/engine/game.ts';
import { Session } from '../../../src/play/session.ts';
import { Disk } from '../../support/disk.mjs';
import { positionFrom } from '../../support/positions.mjs';
import { dealt, ending, moved } from '../../support/records.mjs';

/** No number of rotations leaves only Finish. */
const STUBBORN = positionFrom('JC | JD QD KD | QC KC | TD', { up: 'TC 9D', down: 'AC AD', rotations: 3 });

describe("a game's days and most cards home", () => {
  let disk, window, session, day;
  const play = (move) => session.setGame(advance(session.current.game, [[move]]));
  const apply = (change) => session.setGame(change(session.current.game));
  const entry = async (read = 'entries') => {
    await session.flush();
    return (await disk.fresh[read]()).find(({ id }) => id === 'a');
  };
  const begin = () => session.begin({ record: dealt('a', { game: newGame(STUBBORN) }) });
  /** It has had 98 cards home, and has 97. Its first move, which enters it, sent none home. */
  async function playAndRestart() {
    begin();
    play('R');
    await session.flush();
    apply(undo);
    play('1-UC');
    apply(restart);
    await session.flush();
  }
  async function reload() {
    window = disk.open();
    session = new Session(
      window.store,
      () => {},
      () => day,
    );
    await session.catchUp();
  }
  beforeEach(async () => {
    [disk, day] = [new Disk(), 20260110];
    await reload();
  });

  it('has the days of moves, not those of an undo or a redo, at one entry a day', async () => {
    begin();
    for (const change of [() => play('R'), () => apply(undo), () => apply(redo), () => play('R')]) {
      change();
      await session.flush();
      day++;
    }
    day--;
    play('R');
    assert.deepEqual([(await entry()).days, disk.paths('results').length], [[20260110, 20260113], 4]);
  });

  it('keeps each day that was played while the disk refused', async () => {
    begin();
    disk.fill();
    for (day of [20260131, 20260201, 20260202]) play('R');
    await session.flush();
    disk.mend();
    assert.deepEqual((await entry()).days, [20260131, 20260201, 20260202]);
  });

  it('keeps the day of the first win, and counts a later day of play in it', async () => {
    session.begin({ record: ending('a') });
    for (const move of ['1-UC', '1-UC']) play(move);
    day++;
    apply(undo);
    play('1-UC');
    const { win, days, home } = await entry();
    assert.deepEqual([win.day, days, home], [20260110, [20260110, 20260111], 104]);
  });

  it('gives a game that only lacks Finish the day of its last move', async () => {
    session.begin({ record: ending('a') });
    play('1-UC');
    day++;
    session.begin({ record: dealt('b') });
    const { win, days } = await entry();
    assert.deepEqual([win.day, days], [20260110, [20260110]]);
  });

  it('has the most cards home from the saved game, and writes it only when that leaves the table', async () => {
    await playAndRestart();
    assert.deepEqual([(await entry()).home, (await entry('results')).home], [97, 98]);
    await disk.fresh.save(dealt('b'));
    assert.equal((await entry()).home, 98);
  });

  it('writes it whichever step of the next deal a kill cuts short', async () => {
    await playAndRestart();
    const before = disk.files;
    for (let allowed = 0, left = -1; left < 0; allowed++) {
      disk.files = new Map(before);
      const victim = disk.open();
      left = allowed;
      disk.before = ({ window: who }) => assert.ok(who !== victim || left-- > 0);
      await victim.store.save(dealt('b'));
      await disk.fresh.save(moved(dealt('c')));
      assert.equal((await entry()).home, 98);
    }
  });

  it('does not count a game again for leaving the table after a reset', async () => {
    await playAndRestart();
    await disk.fresh.save(dealt('b'));
    await window.store.resetStatistics();
    for (const record of [await window.store.load('a'), dealt('c')]) await window.store.save(record);
    assert.equal(await entry(), undefined);
  });
});

import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { until } from '../../../scripts/lib/wait.mjs';
import { legalMoves } from '../../../src/engine/rules.ts';
import { hostWords } from '../../../src/text/host.ts';
import { Disk } from '../../support/disk.mjs';
import { dealt, moved } from '../../support/records.mjs';
import { Seat } from '../../support/seat.mjs';

describe('the table, on a disk that', function () {
  this.timeout(20_000);
  const older = moved(dealt('kept'));
  const latest = moved(older);
  let disk, window, seat;
  beforeEach(async () => {
    disk = new Disk();
    const { store } = disk.open();
    for (const record of [older, latest]) await store.save(record);
  });
  afterEach(() => Seat.leaveAll());

  async function sit(options) {
    window = disk.open();
    seat = new Seat({ disk: { fresh: window.store }, deals: 'random', ...options });
    await seat.do('open');
  }
  const move = () => seat.move(legalMoves(seat.game.position).at(-1));
  const refuse = (matches) =>
    (disk.before = (step) => {
      if (matches(step)) throw new Error('EBUSY');
    });
  /** Returns what lets the steps through again. */
  function stall(matches = () => true) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    disk.before = (step) => (step.window === window && matches(step) ? released : undefined);
    return release;
  }
  const comesBack = () => seat.until('the game', () => seat.record.id === 'kept' && seat.game.cursor === 2);

  describe('is slow', () => {
    it('shows a move only when it is written', async () => {
      await sit();
      const [shown, release] = [seat.snapshot, stall(({ kind }) => kind === 'rename')];
      await move();
      assert.equal(seat.snapshot, shown);
      release();
      await nextTurn();
      assert.notEqual(seat.snapshot.revision, shown.revision);
      assert.deepEqual((await disk.fresh.current()).game, seat.game);
    });

    it('waits for a stalled disk once, says so, and waits again when it is quick', async () => {
      await sit();
      const release = stall();
      const isShown = () => seat.snapshot.revision === seat.controller.state.revision;
      await move();
      await seat.until('the move', isShown);
      void seat.controller.catchUp();
      for (const action of ['undo', 'redo']) {
        void seat.do(action);
        await nextTurn();
        assert.deepEqual([seat.game.cursor, isShown()], [action === 'undo' ? 2 : 3, true]);
      }
      for (const { run } of [...window.timers].filter(({ ms }) => ms === 5000)) await run();
      release();
      await seat.controller.session.flush();
      assert.deepEqual(window.notices, ['cannotSave', 'savingAgain']);
      await move();
      stall();
      await seat.do('undo');
      assert.equal(isShown(), false);
    });

    it('takes input while catching up has stalled', async () => {
      await sit();
      stall();
      void seat.controller.catchUp();
      await seat.do('undo');
      assert.equal(seat.game.cursor, 1);
    });

    it('saves a running clock unasked', async () => {
      await sit({ visible: true });
      await until('the clock', async () => (await disk.fresh.current()).elapsedMs > latest.elapsedMs + 3000);
    });
  });

  describe('cannot be read', () => {
    it('opens the game without a word after a read that fails once', async () => {
      let failures = 1;
      refuse(({ kind }) => kind === 'read' && failures-- > 0);
      await sit();
      assert.deepEqual([seat.record, window.notices], [latest, []]);
    });

    it('falls back on the save before, says so, and takes up the latest when it can', async () => {
      const newest = disk.newest('table');
      refuse(({ path }) => path === newest);
      await sit();
      assert.deepEqual([seat.record, window.notices], [older, ['cannotRead']]);
      disk.mend();
      await comesBack();
    });

    it('keeps both the unread save and a move made from the one before', async () => {
      const newest = disk.newest('table');
      refuse(({ path }) => path === newest);
      await sit();
      await move();
      assert.deepEqual((await disk.fresh.current()).game, seat.game);
      disk.mend();
      assert.deepEqual([await disk.fresh.load('kept'), window.notices], [latest, ['cannotRead']]);
    });

    for (const refused of ['read', 'list']) {
      it(`writes nothing for a stand-in while every ${refused} fails, and brings the game back`, async () => {
        const before = new Map(disk.files);
        refuse(({ kind }) => kind === refused);
        await sit();
        assert.notEqual(seat.record.id, 'kept');
        assert.deepEqual([window.notices[0], seat.controller.state.offersLessons], ['cannotRead', false]);
        disk.mend();
        await comesBack();
        assert.deepEqual(disk.files, before);
      });

      it(`leads back to the game from a stand-in that was played while every ${refused} failed`, async () => {
        refuse(({ kind }) => kind === refused);
        await sit();
        await move();
        const { game } = seat;
        disk.mend();
        await seat.until('the way back', () => seat.controller.state.session.previous);
        assert.deepEqual(seat.game, game);
        await seat.do('previousGame');
        assert.deepEqual(seat.record, latest);
      });
    }

    it('does not deal a daily afresh, or call a game gone, when it cannot be read', async () => {
      const { store } = disk.open();
      for (const record of [moved(dealt('daily', { origin: 'daily' }, 20260101)), dealt('last')])
        await store.save(record);
      await sit();
      refuse(({ path }) => path.endsWith('.daily.json'));
      await seat.do('openDaily', 20260101);
      assert.deepEqual([seat.record.id, seat.notice.text], ['last', hostWords.en.storage.cannotOpen]);
    });
  });
});

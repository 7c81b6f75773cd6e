import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dealPosition } from '../../../src/engine/deal.ts';
import { isWon } from '../../../src/engine/position.ts';
import { resultOf } from '../../../src/statistics/outcome.ts';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { decodeBackup } from '../../../src/store/backup.ts';
import { encodeLayout, seal, unseal } from '../../../src/store/format.ts';
import { Disk } from '../../support/disk.mjs';
import { historyOf } from '../../support/puzzle-records.mjs';
import { moved, undone } from '../../support/records.mjs';

// Players have files like these. They must always open: never write a sample again.
function diskWith(sample) {
  const root = new URL(`../../fixtures/${sample}/`, import.meta.url);
  const disk = new Disk();
  for (const folder of readdirSync(root)) {
    for (const name of readdirSync(new URL(folder, root)))
      disk.files.set(`${folder}/${name}`, readFileSync(new URL(`${folder}/${name}`, root), 'utf8'));
  }
  // Other tokens than those in the sample.
  disk.windows = 100;
  return disk;
}

describe('the stored sample of version 1', () => {
  let disk, window;
  beforeEach(() => {
    disk = diskWith('storage-v1');
    window = disk.open();
  });
  afterEach(() => assert.deepEqual(window.notices, []));

  it('opens with its history, clock and rules', async () => {
    const { game, ...details } = await window.store.current();
    assert.deepEqual(details, {
      id: 'p8d1w5z0hc',
      kind: 'game',
      origin: 'daily',
      rating: { verdict: 'winnable', par: 2, difficulty: 'medium' },
      startedAt: 1767268860000,
      elapsedMs: 83_250,
      helped: true,
      played: true,
      previous: 'k3v9x2m7qa',
    });
    assert.deepEqual(game.start, dealPosition(20260101));
    assert.deepEqual(game.steps, [['1-10'], ['1-4'], ['R', 'R'], ['1-11']]);
    assert.deepEqual([game.deal, game.cursor, game.position.rotations], [20260101, 3, 1]);
  });

  it('gives its earlier game and its results', async () => {
    assert.ok(isWon((await window.store.load('k3v9x2m7qa')).game.position));
    const wins = Object.fromEntries((await window.store.results()).map(({ id, win }) => [id, win]));
    assert.deepEqual(wins, {
      k3v9x2m7qa: { turn: 1, at: 1767268860000, elapsedMs: 2000, moves: 4, rotations: 2, helped: false },
      p8d1w5z0hc: undefined,
    });
  });

  it('takes the cards home from its saved games, and knows no days', async () => {
    const results = await window.store.results();
    for (const { home, kept, days } of results) assert.deepEqual([home, days], [kept[0].home, undefined]);
    assert.equal(results.find(({ win }) => win).home, 104);
  });

  it('keeps a won game won, with the figures in the results, whatever is done in it', async () => {
    const won = await window.store.load('k3v9x2m7qa');
    assert.deepEqual(won.win, { elapsedMs: 2000, moves: 4, rotations: 2, helped: false });
    const before = (await window.store.entries()).find(({ id }) => id === won.id).win;
    await window.store.save(undone({ ...won, helped: true }));
    await window.store.save({ ...won, helped: true });
    assert.deepEqual(resultOf(await disk.fresh.current(), await disk.fresh.entries()).win, before);
  });

  it('can be played on', async () => {
    const next = moved(await window.store.findDaily(20260101));
    await window.store.save(next);
    assert.deepEqual(await disk.fresh.current(), next);
  });
});

describe('the stored sample of version 3', () => {
  const backup = () =>
    decodeBackup(
      readFileSync(new URL('../../fixtures/backup-v3.json', import.meta.url), 'utf8'),
      async () => {},
    );

  for (const [name, open] of Object.entries({
    'as a folder': () => diskWith('storage-v3').open(),
    'as a backup': async () => {
      const window = new Disk().open();
      await window.store.restore(await backup());
      return window;
    },
  })) {
    it(`opens ${name}, with every kind of play and its results`, async () => {
      const { store, notices } = await open();
      const lesson = await store.current();
      assert.deepEqual([lesson.kind, lesson.subject, lesson.game.steps], ['lesson', 'kingAce', [['8-9']]]);
      const retry = await store.load(lesson.previous);
      assert.deepEqual(
        [retry.kind, retry.helped, retry.data, retry.game.cursor],
        ['retry', true, { of: retry.previous, from: 1, savesRotation: false }, 2],
      );
      const { record: puzzle } = await store.openLast({ kind: 'puzzle', subject: '7' });
      assert.deepEqual([puzzle.game.cursor, puzzle.helped], [1, true]);
      const { record: daily } = await store.openLast({ subject: '20260101' });
      assert.deepEqual([daily.game.steps, daily.game.cursor], [[['R'], ['R']], 1]);
      const { attempts, mistakes } = await historyOf(store);
      const { played, dailies, recent } = statisticsOf(await store.results());
      assert.deepEqual(
        [
          attempts.map(({ puzzle }) => puzzle),
          mistakes.length,
          played,
          dailies,
          recent.map(({ origin }) => origin),
          notices,
        ],
        [[7], 1, 2, { 20260101: 'unfinished' }, ['numbered', 'numbered', 'imported', 'daily'], []],
      );
    });
  }
});

describe('the stored sample of version 2', () => {
  let disk, window;
  beforeEach(() => {
    disk = diskWith('storage-v2');
    window = disk.open();
  });
  afterEach(() => assert.deepEqual(window.notices, []));

  it('opens with the restart that can be taken back', async () => {
    const { id, game, previous } = await window.store.load((await window.store.current()).previous);
    assert.deepEqual(
      [id, previous, game.deal, game.cursor, game.restartedFrom],
      ['restarted1', 'helpedonly', 7, 0, 2],
    );
  });

  it('gives the days of a game, and the most cards that it had home', async () => {
    const { movedOn, mostHome } = await window.store.load('twodays001');
    const { days, home } = (await window.store.entries()).find(({ id }) => id === 'twodays001');
    assert.deepEqual([movedOn, mostHome, days, home], [20260102, 103, [20260101, 20260102], 103]);
  });

  it('opens on its puzzle, with the history', async () => {
    const { game, kind, data, helped } = await window.store.current();
    const begun = { at: 1767268860000, day: 20260101 };
    assert.deepEqual(
      [kind, data, helped, game.steps],
      ['puzzle', { puzzle: 'mistake001', ...begun, slips: [], theme: 'slide' }, true, [['1-UC']]],
    );
    assert.equal((await window.store.entries()).find(({ id }) => id === 'attempt001').data.daily, 20260101);
    assert.deepEqual(await historyOf(window.store), {
      attempts: [
        {
          id: 'attempt001',
          puzzle: 7,
          ...begun,
          helped: false,
          slips: 1,
          solvedOn: 20260102,
        },
        { id: 'attempt002', puzzle: 'mistake001', ...begun, helped: true, slips: 0, solvedOn: undefined },
      ],
      mistakes: [{ id: 'mistake001', start: encodeLayout(game.start), day: 20251231 }],
    });
  });

  it('takes its puzzle up only once, even in two windows at a time', async () => {
    const [first, second] = await Promise.all([window.store.current(), disk.fresh.current()]);
    assert.deepEqual([first.id, second], ['attempt002', first]);
    await window.store.save(await window.store.load('restarted1'));
    assert.deepEqual([(await disk.fresh.current()).id, disk.paths('puzzle')], ['restarted1', []]);
  });

  it('opens on its game if the puzzle had been left, and keeps that puzzle', async () => {
    disk.change(disk.paths('puzzle').at(-1), (text) => seal({ ...unseal(text), isOpen: false }));
    assert.equal((await window.store.current()).id, 'restarted1');
    assert.deepEqual((await window.store.openLast({ kind: 'puzzle' })).record.game.steps, [['1-UC']]);
  });

  const resealed = (edit) => (text) => seal(edit(unseal(text)));
  for (const [name, edit, notice] of [
    ['torn', (text) => text.slice(0, 80), 'damaged'],
    ['not legal', resealed((data) => ({ ...data, game: { ...data.game, steps: '9-UC' } })), 'damaged'],
    ['without its attempt', resealed((data) => ({ ...data, attempt: undefined })), 'damaged'],
    ['of a later version', () => '{"version":4}', 'newerVersion'],
  ]) {
    it(`takes up the puzzle's save before the last if that is ${name}, and destroys nothing`, async () => {
      const [older, newest] = disk.paths('puzzle');
      const { id } = unseal(disk.files.get(older)).attempt;
      disk.change(newest, edit);
      const spoilt = disk.files.get(newest);
      const { store, notices } = disk.open();
      await store.current();
      await store.flush();
      assert.deepEqual([(await store.load(id)).kind, notices], ['puzzle', [notice]]);
      assert.ok([...disk.files.values()].includes(spoilt));
    });
  }

  it('takes a damaged batch of its puzzle history from the spare', async () => {
    const whole = await historyOf(disk.fresh);
    for (const path of disk.paths('results'))
      if (path.endsWith('.puzzles.json')) disk.change(path, (text) => text.slice(0, 40));
    assert.deepEqual(await historyOf(disk.fresh), whole);
  });

  it('gives a win as it was made, and help that came before any move', async () => {
    const figures = { elapsedMs: 1000, moves: 2, rotations: 0, helped: false };
    const { win, helped, game } = await window.store.load('wonundone1');
    assert.deepEqual([win, helped, game.cursor], [figures, true, 0]);
    const entries = Object.fromEntries((await window.store.entries()).map((entry) => [entry.id, entry]));
    assert.deepEqual(entries.wonundone1.win, { turn: 1, at: 1767268860000, ...figures });
    assert.deepEqual([entries.helpedonly.turn, entries.helpedonly.help], [0, { turn: 2, at: 1767268860000 }]);
  });
});

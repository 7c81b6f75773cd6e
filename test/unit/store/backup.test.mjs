import assert from 'node:assert/strict';
import { statisticsOf } from '../../../src/statistics/statistics.ts';
import { decodeBackup, encodeBackup } from '../../../src/store/backup.ts';
import { checksumOf } from '../../../src/store/format.ts';
import { Disk } from '../../support/disk.mjs';
import { historyOf, mistake, puzzle, slipped, solved } from '../../support/puzzle-records.mjs';
import { dealt, ending, moved, undone, won } from '../../support/records.mjs';

const decode = (text) => decodeBackup(text, async () => {});
const backUp = async (disk) => encodeBackup(await disk.fresh.backUp());
const restore = async (disk, text) => disk.fresh.restore(await decode(text));

async function diskWith(...records) {
  const disk = new Disk();
  const store = disk.fresh;
  for (const record of records) await store.save(record);
  return disk;
}

const figuresOf = async (disk) => [statisticsOf(await disk.fresh.results()), await historyOf(disk.fresh)];

describe('a backup', () => {
  const [win, left] = [won(ending('win')), moved(dealt('left', { rating: { verdict: 'winnable' } }, 2))];
  const [tried, current] = [
    slipped(puzzle('tried', { puzzle: 8 })),
    undone(moved(moved(dealt('current', {}, 3)))),
  ];
  let source, text;
  beforeEach(async () => {
    source = await diskWith(win, left, solved(puzzle('solved')), tried, current);
    await source.fresh.addNote(mistake('m'));
    text = await backUp(source);
  });

  for (const [name, records] of Object.entries({
    'an empty profile': [],
    'one with an untouched deal': [dealt('x')],
  })) {
    it(`gives ${name} every play, every result and the current game`, async () => {
      const disk = await diskWith(...records);
      await restore(disk, text);
      assert.deepEqual(
        [await disk.fresh.current(), await figuresOf(disk)],
        [current, await figuresOf(source)],
      );
      for (const record of [win, left, tried]) assert.deepEqual(await disk.fresh.load(record.id), record);
    });
  }

  it('merges into a profile in use, whose game stays on the table', async () => {
    const own = moved(dealt('own', {}, 4));
    const disk = await diskWith(own);
    await restore(disk, text);
    const [{ played, won: wins }, { attempts, mistakes }] = await figuresOf(disk);
    assert.deepEqual([await disk.fresh.current(), await disk.fresh.load('current')], [own, current]);
    assert.deepEqual([played, wins, attempts.length, mistakes.length], [4, 1, 2, 1]);
  });

  for (const [name, make] of Object.entries({
    'its own profile': () => source,
    'an empty one': () => diskWith(),
    'one in use': () => diskWith(moved(dealt('own')), moved(dealt('current', {}, 3), 1)),
  })) {
    it(`changes nothing the second time in ${name}`, async () => {
      const disk = await make();
      if (disk !== source) await restore(disk, text);
      const files = [...disk.files];
      assert.deepEqual([await restore(disk, text), [...disk.files]], [{ plays: 0, results: 0 }, files]);
    });
  }

  it('never takes a game back to an earlier state, but takes it on to a later one', async () => {
    const other = await diskWith();
    await restore(other, text);
    const store = source.fresh;
    const later = moved(await store.current(), 1);
    await store.save(later);
    await restore(source, text);
    await restore(other, await backUp(source));
    assert.deepEqual([await source.fresh.current(), await other.fresh.current()], [later, later]);
  });

  it('keeps both lines of a game that was played on in two profiles', async () => {
    const other = await diskWith();
    other.windows = 100;
    await restore(other, text);
    const lines = [];
    for (const [choice, { fresh: store }] of [source, other].entries()) {
      lines.push(moved(await store.current(), choice + 1));
      await store.save(lines.at(-1));
    }
    await restore(other, await backUp(source));
    const { kept } = (await other.fresh.results()).find(({ id }) => id === 'current');
    const games = await Promise.all(kept.map(async ({ id }) => (await other.fresh.load(id)).game));
    assert.deepEqual(games, [lines[1].game, lines[0].game]);
  });

  it('is read after an editor has formatted it', async () => {
    const formatted = JSON.stringify(JSON.parse(text), undefined, 2).replaceAll('\n', '\r\n');
    assert.deepEqual(await decode(formatted), await decode(text));
  });

  it('is not written while a part of the store cannot be read', async () => {
    for (const folder of ['shelf/', 'results/']) {
      source.before = ({ kind, path }) => assert.ok(kind !== 'read' || !path.startsWith(folder));
      await assert.rejects(backUp(source));
    }
  });

  const resealed = (edit) => (whole) => {
    const file = JSON.parse(whole);
    edit(file.data);
    return JSON.stringify({ ...file, checksum: checksumOf(JSON.stringify(file.data)) });
  };
  for (const [name, fault, edit] of [
    ['cut short', 'damaged', (whole) => whole.slice(0, 500)],
    ['changed', 'damaged', (whole) => whole.replace('"cursor":1', '"cursor":0')],
    ['with an illegal move', 'damaged', resealed(({ plays }) => (plays[0].game.steps = 'UC-UD UC-UD'))],
    [
      'with a name that is a path',
      'damaged',
      resealed(({ plays }) => (plays[0].name = `../${plays[0].name}`)),
    ],
    ['with a result that is none', 'damaged', resealed(({ results }) => results.push({ id: 'x' }))],
    ['of a later version', 'later', (whole) => whole.replace('"version":3', '"version":4')],
    ['that is other JSON', 'foreign', () => '{"version":1}'],
    ['that is a game', 'foreign', () => 'deal: 7'],
    ['that is empty', 'foreign', () => ''],
  ]) {
    it(`${name} is refused as ${fault}`, async () => assert.equal(await decode(edit(text)), fault));
  }
});

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { dealPosition } from '../../../src/engine/deal.ts';
import { isWon } from '../../../src/engine/position.ts';
import { Disk } from '../../support/disk.mjs';
import { moved } from '../../support/records.mjs';

// Players have files like these. They must always open: never write this sample again.
const SAMPLE = new URL('../../fixtures/storage-v1/', import.meta.url);

describe('the stored sample of version 1', () => {
  let disk, window;
  beforeEach(() => {
    disk = new Disk();
    for (const folder of readdirSync(SAMPLE)) {
      for (const name of readdirSync(new URL(folder, SAMPLE))) {
        disk.files.set(`${folder}/${name}`, readFileSync(new URL(`${folder}/${name}`, SAMPLE), 'utf8'));
      }
    }
    // Other tokens than those in the sample.
    disk.windows = 100;
    window = disk.open();
  });
  afterEach(() => assert.deepEqual(window.notices, []));

  it('opens with its history, clock and rules', async () => {
    const { game, ...details } = await window.store.current();
    assert.deepEqual(details, {
      id: 'p8d1w5z0hc',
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

  it('can be played on', async () => {
    const next = moved(await window.store.findDaily(20260101));
    await window.store.save(next);
    assert.deepEqual(await disk.fresh.current(), next);
  });
});

import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SolverClient } from '../../../src/play/analysis/solver-client.ts';
import { Workers } from '../../support/seat.mjs';
import { twoPlacesExample } from '../../support/positions.mjs';

describe('the solver client', () => {
  const job = { kind: 'solve', position: twoPlacesExample(), ms: 1000 };
  const never = new AbortController().signal;
  let workers, client;
  beforeEach(() => {
    workers = new Workers();
    client = new SolverClient(workers.start);
  });
  afterEach(() => client.dispose());

  it('starts a worker only when needed, and stops it when idle', async () => {
    assert.equal(workers.all.length, 0);
    mock.timers.enable({ apis: ['setTimeout'] });
    try {
      await client.run(job, never, true);
      assert.equal(workers.all[0].isRunning, true);
      mock.timers.tick(30_000);
    } finally {
      mock.timers.reset();
    }
    await nextTurn();
    assert.equal(workers.all[0].isRunning, false);
  });

  it('tells the worker to stop a cancelled job, and gives no answer', async () => {
    const controller = new AbortController();
    const answer = client.run(job, controller.signal, true);
    controller.abort();
    assert.equal(await answer, undefined);
    await nextTurn();
    assert.equal(workers.all[0].orders.at(-1).job, undefined);
  });

  it('lets an urgent job go first, and then does the other', async () => {
    const ended = [];
    await Promise.all(
      [false, true].map((urgent) => client.run(job, never, urgent).then(() => ended.push(urgent))),
    );
    assert.deepEqual(ended, [true, false]);
  });

  it('replaces a worker that dies, and still answers', async () => {
    const answer = client.run(job, never, true);
    await Promise.resolve();
    workers.all[0].kill();
    assert.equal((await answer).verdict, 'winnable');
    assert.equal(workers.all.length, 2);
  });
});

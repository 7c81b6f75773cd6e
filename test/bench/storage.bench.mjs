// Shows that storage costs little more after 10,000 finished games than after 10, on real files.
// Usage: npm run bench -- storage [GAMES]
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundled } from '../../scripts/lib/bundled.mjs';
import { filesInFolder } from '../../src/node/files.ts';
import { shuttled, writeHistory } from '../support/history.mjs';

const FEW = 10;
const MANY = Number(process.argv[2] ?? 10_000);
const RUNS = 21;
const LONG_GAME = 5000;
/** A stand-in for `workspace.fs`, whose calls cross to another process. Calls may overlap there too. */
const SLOW_CALL_MS = 5;

const { RecordStore, decodeBackup, encodeBackup, ending, statisticsOf } = await bundled(
  'src/store/backup.ts',
  'test/support/record-store.mjs',
  'src/statistics/statistics.ts',
  'test/support/records.mjs',
);

/** A store on real files, and a count of its calls. */
function open(root, delayMs = 0) {
  const window = { calls: 0 };
  const counted = ([name, call]) => [
    name,
    async (...args) => {
      window.calls++;
      if (delayMs) await sleep(delayMs);
      return call(...args);
    },
  ];
  window.store = new RecordStore(Object.fromEntries(Object.entries(filesInFolder(root)).map(counted)), {
    onNotice(notice) {
      console.error(`Unexpected notice: ${notice}.`);
      process.exitCode = 1;
    },
    after: () => () => {},
  });
  return window;
}

/** The median time and the calls of each task. They take turns, so that a busy machine slows them alike. */
async function measure(tasks) {
  const samples = tasks.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [i, prepare] of tasks.entries()) {
      const [window, task] = await prepare();
      window.calls = 0;
      const start = performance.now();
      await task(window.store);
      samples[i].push({ ms: performance.now() - start, calls: window.calls });
    }
  }
  return samples.map((each) => each.sort((a, b) => a.ms - b.ms)[RUNS >> 1]);
}

const opening = (root) => () => [open(root), (store) => store.current()];

const summing = (root, games, delayMs) => () => [
  open(root, delayMs),
  async (store) => {
    const { won } = statisticsOf(await store.results(), { currentId: 'game' });
    if (won !== games) throw new Error(`${won} wins were counted, not ${games}.`);
  },
];

const saving = (root, moves) => async () => {
  const window = open(root);
  const record = shuttled({ ...(await window.store.current()), game: ending('game').game }, moves);
  await window.store.save(record);
  const next = shuttled(record, 1);
  return [window, (store) => store.save(next)];
};

const backingUp = (root) => () => [
  open(root),
  async (store) => fs.writeFileSync(`${root}.json`, encodeBackup(await store.backUp())),
];

const restoring = (root, games) => () => [
  open(fs.mkdtempSync(`${root}-restored-`)),
  async (store) => {
    const { results } = await store.restore(
      await decodeBackup(fs.readFileSync(`${root}.json`, 'utf8'), sleep),
    );
    await store.flush();
    if (results !== games + 1) throw new Error(`${results} results were restored, not ${games + 1}.`);
  },
];

const scratch = fs.mkdtempSync(join(tmpdir(), 'crescent-storage-'));
try {
  const [few, many] = [
    await writeHistory(join(scratch, 'few'), FEW),
    await writeHistory(join(scratch, 'many'), MANY),
  ];
  const games = `${FEW} → ${MANY} games`;
  const comparisons = {
    [`open the table, ${games}`]: [opening(few), opening(many)],
    [`statistics, ${games}`]: [summing(few, FEW), summing(many, MANY)],
    [`the same at ${SLOW_CALL_MS} ms a call`]: [
      summing(few, FEW, SLOW_CALL_MS),
      summing(many, MANY, SLOW_CALL_MS),
    ],
    [`back up, ${games}`]: [backingUp(few), backingUp(many)],
    [`restore, ${games}`]: [restoring(few, FEW), restoring(many, MANY)],
    [`save a move, ${games}`]: [saving(few, 10), saving(many, 10)],
    [`save move 10 → move ${LONG_GAME}`]: [saving(few, 10), saving(few, LONG_GAME)],
  };
  const rows = {};
  for (const [name, tasks] of Object.entries(comparisons)) {
    const [small, large] = await measure(tasks);
    rows[name] = {
      ms: `${small.ms.toFixed(1)} → ${large.ms.toFixed(1)}`,
      ratio: Number((large.ms / small.ms).toFixed(1)),
      'file calls': `${small.calls} → ${large.calls}`,
    };
  }
  console.log(`Median of ${RUNS}:`);
  console.table(rows);
} finally {
  fs.rmSync(scratch, { recursive: true });
}

// Shows that reading grows linearly: each shape of text at the size limit, against an eighth of it.
// Linear growth gives a ratio near 8, and quadratic growth one near 64. V8 collects large arrays
// at a higher cost, so a time ratio can pass 20 where only the larger text makes one.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { bundled } from '../../scripts/lib/bundled.mjs';
import { round } from '../../scripts/lib/figures.mjs';

const FACTOR = 8;
const RUNS = 3;
const MEETING =
  'rotations: 0\nup: 6C KD KH KS\ndown: 7C AD AH AS\n1: AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC\nmoves: ';

/** A head, and a unit repeated to the size. */
const SHAPES = {
  'moves on one line': [MEETING, 'UC-DC DC-UC'.padEnd(21)],
  'a move a line': [MEETING, 'uc - dc\r\ndc - uc\r\n'.padEnd(21)],
  'too many moves': ['deal: 1\nmoves: ', 'R '],
  'one long fan': ['1: ', '7C '],
  'one long word': ['1: ', '7C'],
  'labels on one line': ['', '1: '],
  'lines of prose': ['deal: 1\n', 'a\n'],
  sentences: ['deal: 1\nmoves: R\n', 'I think 3-UC was a mistake, and the 7 of clubs is buried.\n'],
  'short remarks': ['deal: 1\nmoves: R\n', 'Rotate now?\nah\n5 pm?\nGame 2\n'],
  'empty lines': ['deal: 1', '\n'],
  spaces: ['deal: 1', ' '],
  commas: ['deal 1', ', '],
  dashes: ['deal: 1\nmoves: ', '- '],
  'grouped digits': ['deal: 1', ',000'],
  'chat quoting': ['', '> '],
  'chat messages': ['deal: 1\n', '[10:32, 25/12/2026] Anna: 2 more\n'],
  'time stamps on one line': ['deal: 1\n', '[10:32 '],
  links: ['', 'vscode://a.crescent-solitaire/deal/1 '],
  'result lines on one line': ['', 'Crescent deal 1: 1 move '],
  'one long name': ['deal: 1\n\nThanks ', 'Anna R '],
  'talk of rotations': ['deal: 1\n', 'rotations only '],
  'Windows-1252': ['deal: 1\n', '\x96\xa0'],
};

function textOf(shape, size) {
  const [head, unit] = SHAPES[shape];
  return Buffer.from(head + unit.repeat(Math.floor((size - head.length) / unit.length)), 'latin1');
}

/** Processor time, and all the heap allocated, collected or not: a bound on the peak that collections do not blur. */
function cost(run) {
  const profiler = new GCProfiler();
  const before = getHeapStatistics().used_heap_size;
  profiler.start();
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  const ms = (user + system) / 1000;
  const kept = getHeapStatistics().used_heap_size - before;
  const freed = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return { ms, bytes: freed.reduce((sum, bytes) => sum + bytes, kept) };
}

const bestCost = (run) => Array.from({ length: RUNS }, () => cost(run)).sort((a, b) => a.ms - b.ms)[0];

const { MAX_BYTES, parseGame } = await bundled('src/notation/read.ts');
const rows = {};
for (const shape of Object.keys(SHAPES)) {
  const [full, part] = [MAX_BYTES, MAX_BYTES / FACTOR].map((size) => textOf(shape, size));
  const result = parseGame(full).problem?.reason ?? 'read';
  const [large, small] = [full, part].map((input) => bestCost(() => parseGame(input)));
  rows[shape] = {
    result,
    'ms at 1 MB': round(large.ms),
    'time ratio': round(large.ms / small.ms),
    'memory ratio': round(large.bytes / small.bytes),
  };
}
console.log(`Reading 1 MB against 1/${FACTOR} MB, best of ${RUNS}:`);
console.table(rows);

const huge = Buffer.alloc(100 * MAX_BYTES, ' ');
const refusal = bestCost(() => parseGame(huge)).ms / rows['moves on one line']['ms at 1 MB'];
console.log(`Refusing 100 MB takes ${refusal.toPrecision(1)} of the time of reading 1 MB of moves.`);

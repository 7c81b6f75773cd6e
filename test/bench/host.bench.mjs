// How long each action holds the extension host's thread as a game grows, and whether its heap levels off.
// The solver runs in its worker and the store on real files, as in the editor. Usage: npm run bench -- host
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { bundled } from '../../scripts/lib/bundled.mjs';
import { tempDir } from '../../scripts/lib/cleanup.mjs';
import { median, round } from '../../scripts/lib/figures.mjs';
import { root } from '../../scripts/lib/project.mjs';

const LENGTHS = [100, 1000, 100_000];
const ROUNDS = 5;
const HEAP_ACTIONS = 18_000;

const game = await bundled(
  ...['seat', 'positions', 'lines'].map((name) => `test/support/${name}.mjs`),
  ...['anchors', 'position', 'random', 'rules'].map((name) => `src/engine/${name}.ts`),
  'src/node/files.ts',
  'src/store/store.ts',
);
const { Store, Seat, filesInFolder, gameAfter, legalMoves, play, playOut, suitsAdrift, wonDeal } = game;

async function startWorker({ onReply }) {
  const worker = new Worker(join(root, 'dist', 'node-worker.js'), { execArgv: [] }).on('message', onReply);
  return { post: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
}

function sit() {
  const store = new Store(filesInFolder(tempDir('host').path), { onNotice: console.error });
  const seat = new Seat({ visible: true, deals: 'random', disk: { fresh: store }, startWorker });
  // The editor turns each snapshot into text, and then lets go of it.
  seat.controller.onSnapshot((snapshot) => {
    JSON.stringify(snapshot);
    seat.snapshots.splice(0, seat.snapshots.length - 1);
  });
  return seat;
}

const backOf = (move) => move.split('-').reverse().join('-');
const shuttleIn = (position) =>
  legalMoves(position).find(
    (move) => move !== 'R' && legalMoves(play(position, move)).includes(backOf(move)),
  );

/** The opening, and then one card to and fro until the game has about this many moves. */
function lengthened({ start, moves, position }, length) {
  const move = shuttleIn(position);
  const pairs = Array.from({ length: (length - moves.length) >> 1 }, () => [move, backOf(move)]);
  return gameAfter(start, [...moves, ...pairs.flat()]);
}

/** A game that can be won, and one that lost a suit's last anchor early, which the bar then looks back for. */
function openings() {
  const { start, line, after } = wonDeal(7);
  const count = line.findIndex((_, made) => shuttleIn(after(made)));
  for (let seed = 1; ; seed++) {
    const { moves, position } = playOut(start, seed, 40);
    if (suitsAdrift(position).length > 0 && shuttleIn(position))
      return [
        { start, moves: line.slice(0, count), position: after(count) },
        { start, moves, position },
      ];
  }
}

/** The longest time for which the thread was busy, from the start of the work until its save has been tidied. */
async function longestHold(seat, work) {
  let [longest, last, isOver] = [0, performance.now(), false];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (!isOver) setImmediate(tick);
  };
  setImmediate(tick);
  await work();
  await seat.controller.session.flush();
  await sleep(5);
  isOver = true;
  return longest;
}

const named = (name) => [name, (seat) => seat.do(name)];
const ACTIONS = [
  ['move', (seat) => seat.move(shuttleIn(seat.game.position))],
  ...'undo redo canIWin nudge hint review'.split(' ').map(named),
  ['seek', (seat) => seat.act('seek', { cursor: seat.snapshot.timeline.end >> 1 })],
  named('backToGame'),
  named('restart'),
  ['undo a restart', (seat) => seat.do('undo')],
  ...'newDeal previousGame rewind'.split(' ').map(named),
];

const holds = {};
for (let turn = 0; turn < ROUNDS; turn++) {
  for (const length of LENGTHS) {
    for (const [which, opening] of openings().entries()) {
      const seat = sit();
      await seat.put(lengthened(opening, length));
      await seat.until('the par', (snapshot) => snapshot?.deal.rating.par !== undefined);
      for (const [name, act] of ACTIONS)
        (((holds[name] ??= {})[length] ??= [])[which] ??= []).push(await longestHold(seat, () => act(seat)));
      Seat.leaveAll();
    }
  }
}
console.log(
  `The longest hold in ms by the game's moves: the median of ${ROUNDS}, in the worse of two games.`,
);
console.table(
  Object.fromEntries(
    Object.entries(holds).map(([name, byLength]) => {
      const ms = LENGTHS.map((length) => Math.max(...byLength[length].map(median)));
      const row = Object.fromEntries(LENGTHS.map((length, at) => [length, round(ms[at])]));
      return [name, { ...row, '1,000 against 100': round(ms[1] / ms[0]) }];
    }),
  ),
);

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const [seat, random, megabytes] = [sit(), game.seededRandom(1), []];
for (let done = 0; done <= HEAP_ACTIONS; done++) {
  const moves = done % 30 === 0 ? [] : legalMoves(seat.game.position).filter((move) => move !== 'R');
  if (moves.length === 0) await seat.do('newDeal');
  else if (done % 30 === 2) await seat.do('hint');
  else
    await (random(5) === 0 && seat.game.cursor > 0
      ? seat.do('undo')
      : seat.move(moves[random(moves.length)]));
  await seat.controller.saving;
  if (done % (HEAP_ACTIONS / 6) > 0) continue;
  await seat.controller.session.flush();
  collectGarbage();
  megabytes.push(process.memoryUsage().heapUsed / 2 ** 20);
}
console.log(
  `The heap in MB, every ${HEAP_ACTIONS / 6} actions: ${megabytes.map((size) => round(size)).join(', ')}.`,
);
console.log(`The end against the middle: ${round(megabytes[6] / megabytes[3], 2)}.`);
process.exit();

// How soon the next puzzle shows after many attempts, and whether simulated players of three strengths settle.
// Usage: npm run bench -- puzzles [PUZZLES]
import { setTimeout as sleep } from 'node:timers/promises';
import { bundled } from '../../scripts/lib/bundled.mjs';
import { median, round } from '../../scripts/lib/figures.mjs';

const PUZZLES = Number(process.argv[2] ?? 200);
const SETTLING = 60;
/** How many lines each simulated player imagines before it gives a puzzle up. No rating was made with them. */
const STRENGTHS = { weak: 15, middling: 120, strong: 1000 };

const built = await bundled(
  ...['engine/gestures', 'engine/position', 'engine/random', 'engine/rules', 'puzzles/lists'].map(
    (name) => `src/${name}.ts`,
  ),
  ...['play/puzzles/choice', 'statistics/rating', 'solver/everyday/player', 'store/result'].map(
    (name) => `src/${name}.ts`,
  ),
  'scripts/lib/puzzles/games.mjs',
  'test/support/seat.mjs',
  'test/support/disk.mjs',
);
const { CATALOG, Disk, Seat, cardsHome, keyOf, playAll } = built;

async function nextPuzzleMs(attempts) {
  const disk = new Disk();
  const results = Array.from({ length: attempts }, (_, at) => ({
    ...built.noteOf(
      `go-${at}`,
      'puzzle',
      { puzzle: 1 + ((at * 7) % 2800), at, day: 20260101, slips: at % 3 ? [] : ['a'] },
      at,
    ),
    win: { turn: 1, at, elapsedMs: 0, moves: 4, rotations: 0, helped: false, day: 20260101 },
  }));
  await disk.fresh.restore({ plays: [], results });
  const seat = new Seat({ disk, visible: true, deals: 'random' });
  seat.controller.setClock({ now: Date.now() });
  const times = [];
  for (let run = 0; run < 21; run++) {
    const before = performance.now();
    await seat.do('nextPuzzle');
    times.push(performance.now() - before);
    await sleep(100);
  }
  Seat.leaveAll();
  return {
    first: round(times[0]),
    median: round(median(times.slice(1))),
    slowest: round(Math.max(...times.slice(1))),
  };
}

/** One imagined line: random gestures, and then what the puzzle's kind ends with. */
function imagines({ kind, start, steps }, random, verdicts) {
  let position = start;
  for (let left = kind === 'home' ? steps.length : 1 + random(5); left > 0; left--) {
    const plays = built.playGestures(position);
    const gestures = plays.length > 0 && random(3) > 0 ? plays : [...plays, ...built.otherGestures(position)];
    if (gestures.length === 0) break;
    position = playAll(position, gestures[random(gestures.length)]);
    if (kind === 'home' && cardsHome(position) > cardsHome(start)) return true;
  }
  if (kind === 'home') return false;
  if (kind === 'win') return built.playEveryday(position, random).left === 0;
  const key = keyOf(position);
  if (!verdicts.has(key))
    verdicts.set(key, cardsHome(position) === 104 || built.isWinnable(playAll(position, ['R']), 2));
  return verdicts.get(key);
}

function career(tries) {
  const random = built.seededRandom(tries);
  // The choice of puzzle is random too.
  Math.random = () => random(2 ** 30) / 2 ** 30;
  const [attempts, seen] = [[], new Map()];
  for (let at = 0; at < PUZZLES; at++) {
    const rating = built.latestRating(built.ratingsOf(attempts, CATALOG));
    const puzzle = built.choosePuzzle(CATALOG, { rating, seen, last: attempts.at(-1)?.puzzle });
    const verdicts = new Map();
    const isSolved = Array.from({ length: tries }).some(() => imagines(CATALOG.at(puzzle), random, verdicts));
    seen.set(puzzle, { at });
    attempts.push({ puzzle, solvedOn: 1, helped: false, slips: isSolved ? 0 : 1 });
  }
  const settled = built.ratingsOf(attempts, CATALOG).slice(SETTLING);
  const ratings = settled.map(({ rating }) => rating);
  const solved = (rated) =>
    `${Math.round((100 * rated.filter(({ attempt }) => !attempt.slips).length) / rated.length)}%`;
  const ofKind = (kind) => [
    kind,
    solved(settled.filter(({ attempt }) => CATALOG.infoOf(attempt.puzzle).kind === kind)),
  ];
  return {
    'median rating': median(ratings),
    range: `${Math.min(...ratings)} to ${Math.max(...ratings)}`,
    solved: solved(settled),
    ...Object.fromEntries(['home', 'rotation', 'win'].map(ofKind)),
  };
}

console.log('Milliseconds from Next to the snapshot, on a disk in memory:');
console.table({ '10 attempts': await nextPuzzleMs(10), '10,000 attempts': await nextPuzzleMs(10_000) });
console.log(`Simulated players, from puzzle ${SETTLING + 1} to ${PUZZLES}:`);
console.table(Object.fromEntries(Object.entries(STRENGTHS).map(([name, tries]) => [name, career(tries)])));

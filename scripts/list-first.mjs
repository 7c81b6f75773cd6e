// npm run list:first: picks a new player's first deals, the listed easy ones that short sight wins most often.
// Each is stored with a winning line. Every game has fixed luck, so one list of easy deals always gives the same result.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundled } from './lib/bundled.mjs';
import { installPackages, root } from './lib/project.mjs';

const COUNT = 40;
const GAMES = 1000;
const file = join(root, 'src/solver/jobs/easy-deals-first.json');

await installPackages();
const { Board, EASY_DEALS, EverydayGame, TASTES, dealPosition, resultOf, seededRandom, solving } =
  await bundled(
    ...['deal', 'random'].map((name) => `src/engine/${name}.ts`),
    ...['board/board', 'everyday/player', 'everyday/tastes', 'jobs/easy-deals', 'search', 'solve'].map(
      (name) => `src/solver/${name}.ts`,
    ),
  );

const shortSighted = TASTES.map((taste) => ({ ...taste, sight: 1 }));

function gamesWon(deal) {
  const board = new Board(dealPosition(deal));
  const isWon = (game) =>
    new EverydayGame(board, shortSighted[game % shortSighted.length], seededRandom(game)).play() === 0;
  return Array.from({ length: GAMES }, (_, game) => game).filter(isWon).length;
}

const best = EASY_DEALS.map((deal) => ({ deal, won: gamesWon(deal) }))
  .sort((a, b) => b.won - a.won)
  .slice(0, COUNT);
const winOf = (deal) => resultOf(solving(dealPosition(deal), Infinity)).line.join(' ');
const wins = Object.fromEntries(best.map(({ deal }) => [deal, winOf(deal)]));
writeFileSync(file, `${JSON.stringify(wins, undefined, 2)}\n`);
console.log(`${COUNT} deals, won in ${best.at(-1).won} to ${best[0].won} of ${GAMES} games.`);

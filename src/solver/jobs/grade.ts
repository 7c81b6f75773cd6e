import type { Position } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import type { Difficulty } from '../../engine/verdict';
import { Board } from '../board/board';
import { EverydayGame } from '../everyday/player';
import { TASTES } from '../everyday/tastes';
import type { Search } from '../search';

const GAMES_PER_TASTE = 40;
const GAMES = GAMES_PER_TASTE * TASTES.length;
const WORK_PER_GAME = 1500;

/** The least share of all games, in percent, that is won on a deal of each grade. */
const LEAST_WON = { easy: 55, medium: 15 };
/** And on an easy deal, the least share of each taste's games. */
const LEAST_WON_BY_TASTE = 35;

/** Early results that make a grade unlikely. They pass over a few deals that have it, which costs only time. */
const IS_UNLIKELY: Record<Difficulty, (won: number, lost: number) => boolean> = {
  easy: (won, lost) => lost >= 2 + 1.5 * won,
  medium: (won, lost) => lost >= 6 + 8 * won,
  hard: (won, lost) => won >= 2 + lost / 4,
};

function gradeOf(wonByTaste: readonly number[]): Difficulty {
  const share = (100 * wonByTaste.reduce((sum, won) => sum + won)) / GAMES;
  const leastShare = (100 * Math.min(...wonByTaste)) / GAMES_PER_TASTE;
  if (share >= LEAST_WON.easy && leastShare >= LEAST_WON_BY_TASTE) return 'easy';
  return share >= LEAST_WON.medium ? 'medium' : 'hard';
}

/**
 * The grade, by a fixed set of a simulated everyday player's games. Given the grade that is `sought`,
 * it gives nothing as soon as that one is unlikely.
 */
export function* grading(start: Position, sought?: Difficulty): Search<Difficulty | undefined> {
  const board = new Board(start);
  const wonByTaste = TASTES.map(() => 0);
  for (let game = 0, won = 0; game < GAMES; game++) {
    if (sought && IS_UNLIKELY[sought](won, game - won)) return undefined;
    const taste = game % TASTES.length;
    // Each game has its own luck, so one that is won is also won with more rotations.
    if (new EverydayGame(board, TASTES[taste]!, seededRandom(game)).play() === 0) {
      won++;
      wonByTaste[taste]!++;
    }
    yield (game + 1) * WORK_PER_GAME;
  }
  return gradeOf(wonByTaste);
}

import type { Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { seededRandom } from '../../engine/random';
import { playEveryday } from '../everyday/player';
import { TASTES } from '../everyday/tastes';
import type { Search } from '../search';

const GAMES = 2 * TASTES.length;
const WORK_PER_GAME = 1500;

/** A winning line, if the rest is plain: the simulated everyday player wins most of its games from here. */
export function* winningPlainly(position: Position): Search<readonly Move[] | undefined> {
  const wins: Move[][] = [];
  for (let game = 0; game < GAMES; game++) {
    const { line, left } = playEveryday(position, seededRandom(game), TASTES[game % TASTES.length]);
    if (left === 0) wins.push(line);
    yield (game + 1) * WORK_PER_GAME;
  }
  return wins.length > GAMES / 2 ? wins[0] : undefined;
}

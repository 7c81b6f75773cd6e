import { checkpointBefore, seek, type Game } from '../../engine/game';
import { ROTATE } from '../../engine/moves';
import { cardsHome, type Position } from '../../engine/position';
import type { Course } from '../../protocol/snapshot';

/** The chart is no wider than this in steps. A longer game is drawn from its checkpoints, which cost no replay. */
const MAX_POINTS = 400;

function chartedPositions(played: Game): Position[] {
  if (played.cursor > MAX_POINTS) {
    const { cursor, position } = played;
    const nearest = (point: number): Position =>
      checkpointBefore(played, (point * cursor) / MAX_POINTS).position;
    return [...Array.from({ length: MAX_POINTS }, (_, point) => nearest(point)), position];
  }
  let game = played;
  return Array.from({ length: played.cursor + 1 }, (_, cursor) => (game = seek(game, cursor)).position);
}

/** The chart of a game that has no steps after its cursor. */
export function courseOf(played: Game): Course {
  const rotations: number[] = [];
  for (let cursor = 0; cursor < played.cursor; cursor++)
    if (played.steps[cursor]!.includes(ROTATE)) rotations.push(cursor + 1);
  return { end: played.cursor, cardsHome: chartedPositions(played).map(cardsHome), rotations };
}

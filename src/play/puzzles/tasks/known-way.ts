import { ideaOf } from '../../../coach/idea';
import { playedMoves, type Game } from '../../../engine/game';
import { firstBeginning, stepsOf } from '../../../engine/gestures';
import type { Move, Step } from '../../../engine/moves';
import { keyOf, type Position } from '../../../engine/position';
import { play } from '../../../engine/rules';
import type { Puzzle } from '../../../puzzles/puzzle';
import { describeDeed } from '../../../text/ideas';
import type { Language } from '../../../text/language';

/** The player's moves as gestures. A run or a chain that was played card by card counts as the one gesture that it could be. */
export function gesturesOf(game: Game): readonly Step[] {
  const joined = stepsOf(game.start, playedMoves(game), firstBeginning);
  return joined.length <= game.cursor ? joined : game.steps.slice(0, game.cursor);
}

/** "You took the 9♥ back from its foundation", or nothing if the player's moves were plain. */
export function deedOf(game: Game, language: Language): string | undefined {
  const idea = ideaOf(game.start, gesturesOf(game));
  return idea && describeDeed(idea, language);
}

/** The rest of the known solution, if the position lies on it. */
export function restOfKnown({ start, steps }: Puzzle, position: Position): Move[] | undefined {
  const line = steps.flat();
  for (let at = 0; at < line.length; start = play(start, line[at++]!))
    if (keyOf(start) === keyOf(position)) return line.slice(at);
  return undefined;
}

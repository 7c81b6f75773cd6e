import { planAlong } from '../../../coach/plan';
import { cardsMovedBy } from '../../../engine/action';
import { seek, type Game } from '../../../engine/game';
import { stepsOf } from '../../../engine/gestures';
import type { Move } from '../../../engine/moves';
import { cardsHome } from '../../../engine/position';
import { playAll } from '../../../engine/rules';
import type { Puzzle } from '../../../puzzles/puzzle';
import { puzzleWords } from '../../../text/puzzles';
import type { Context } from '../../state';
import { deedOf, gesturesOf, restOfKnown } from './known-way';
import type { Task } from './task';

const countMoves = (game: Game): number => gesturesOf(game).length;
const movesLeft = ({ steps }: Puzzle, game: Game): number => steps.length - countMoves(game);
const hasGained = ({ start, position }: Game): boolean => cardsHome(position) > cardsHome(start);

/** The moves that still meet the task. With `none`, a complete search has found that there are no such moves. */
async function wayOn(
  puzzle: Puzzle,
  { game, solver }: Context,
  signal: AbortSignal,
): Promise<Move[] | 'none' | undefined> {
  const gestures = gesturesOf(game);
  const most = movesLeft(puzzle, game);
  if (most < 0) return 'none';
  const known = restOfKnown(puzzle, game.position);
  if (known && stepsOf(game.position, known).length <= most) return known;
  // The last gesture may be only begun, as when a run is moved card by card.
  const begun = gestures.at(-1)!;
  const position = playAll(game.start, gestures.slice(0, -1).flat());
  const request = { position, begun, most: most + 1, home: cardsHome(game.start) };
  const found = await solver.run({ kind: 'waysHome', ...request }, signal, true);
  return found && (found.ways[0]?.flat().slice(begun.length) ?? 'none');
}

/** Get one more card home in so many gestures, without rotating. */
export const homeTask: Task = {
  isShort: true,
  forbidsRotation: true,
  countMoves,
  describe(puzzle, game, language) {
    const words = puzzleWords[language].home;
    const task = words.task(puzzle.steps.length);
    return game.cursor === 0 ? task : `${task} ${words.left(Math.max(0, movesLeft(puzzle, game)))}`;
  },
  async judge(puzzle, context, signal) {
    if (hasGained(context.game) && movesLeft(puzzle, context.game) >= 0)
      return { verdict: 'unknown', isSolved: true };
    const way = await wayOn(puzzle, context, signal);
    return way && { verdict: way === 'none' ? 'lost' : 'unknown' };
  },
  praise(_, game, __, language) {
    const last = game.steps[game.cursor - 1]!;
    const card = cardsMovedBy(seek(game, game.cursor - 1).position, last).at(-1)!;
    return puzzleWords[language].home.done(deedOf(game, language)!, card);
  },
  explain(puzzle, game, language) {
    const words = puzzleWords[language].home;
    const left = movesLeft(puzzle, game);
    return left > 0 ? words.noWay(left) : words.usedUp(puzzle.steps.length);
  },
  async advise(puzzle, context) {
    const { position } = context.game;
    const search = await context.search({ what: 'win' }, (signal) => wayOn(puzzle, context, signal));
    const line = search?.found;
    if (!Array.isArray(line) || line.length === 0) return false;
    context.remember({ advice: { verdict: 'winnable', plan: planAlong(position, line) } });
    return true;
  },
};

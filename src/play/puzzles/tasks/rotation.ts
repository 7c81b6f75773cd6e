import { planOf } from '../../../coach/plan';
import { isWon } from '../../../engine/position';
import { playAll } from '../../../engine/rules';
import { puzzleWords } from '../../../text/puzzles';
import { judgementOf } from '../../analysis/judgement';
import { FULL_SEARCH_MS } from '../../analysis/proof-cache';
import { deedOf, restOfKnown } from './known-way';
import type { Task } from './task';

/** Prepare the last rotation, and make it. One that the solver cannot settle is not held against the player. */
export const rotationTask: Task = {
  isShort: true,
  describe: (_, { position }, language) =>
    puzzleWords[language].rotation[position.rotations > 0 ? 'task' : 'checking'],
  async judge(_, context, signal) {
    const { position } = context.game;
    const judgement = await judgementOf(context, signal);
    const isOver = position.rotations === 0 || isWon(position);
    return judgement && { ...judgement, isSolved: isOver && judgement.verdict !== 'lost' };
  },
  praise(_, game, { verdict }, language) {
    const words = puzzleWords[language].rotation;
    return verdict === 'winnable' ? words.done(deedOf(game, language)) : words.unsettled;
  },
  async advise(puzzle, context) {
    const { position } = context.game;
    const known = restOfKnown(puzzle, position);
    if (!known) return true;
    const search = await context.search({ what: 'win' }, (signal) =>
      context.proofs.ask(playAll(position, known), FULL_SEARCH_MS, signal),
    );
    if (search?.found.verdict === 'winnable')
      context.remember({
        advice: { verdict: 'winnable', plan: planOf(position, [...known, ...search.found.line]) },
      });
    return search !== undefined;
  },
};

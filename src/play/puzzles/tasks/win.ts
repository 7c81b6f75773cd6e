import { describeKeyCard } from '../../../text/ideas';
import { puzzleWords } from '../../../text/puzzles';
import { judgementOf } from '../../analysis/judgement';
import { boardOf } from '../../board';
import { deedOf } from './known-way';
import type { Task } from './task';

/** Win an endgame. It is solved once the rest is plain. */
export const winTask: Task = {
  describe: (_, { position }, language) => puzzleWords[language].win.task(position.rotations),
  async judge(_, context, signal) {
    const { game, solver, proofs } = context;
    const { won, canFinish } = boardOf(game.position);
    if (won || canFinish) return { verdict: 'winnable', isSolved: true };
    const line =
      game.cursor > 0 && (await solver.run({ kind: 'plain', position: game.position }, signal, true));
    if (line) proofs.learn(game.position, line);
    const judgement = signal.aborted ? undefined : await judgementOf(context, signal);
    return judgement && { ...judgement, isSolved: !!line && judgement.verdict === 'winnable' };
  },
  praise: (puzzle, game, _, language) =>
    describeKeyCard(puzzle, language) ?? puzzleWords[language].win.done(deedOf(game, language)),
};

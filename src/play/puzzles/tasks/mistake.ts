import { advance, seek, type Game } from '../../../engine/game';
import { ROTATE, endsOf, type Move } from '../../../engine/moves';
import { cardsHome, topOf } from '../../../engine/position';
import { replay } from '../../../engine/rules';
import type { PuzzleData } from '../../../statistics/attempts';
import { puzzleWords } from '../../../text/puzzles';
import { judgementOf } from '../../analysis/judgement';
import { boardOf } from '../../board';
import type { Context } from '../../state';
import { deedOf } from './known-way';
import type { Task } from './task';

/** Some dangers, such as moving a last anchor, last to the end. This many cards home show that it was seen. */
const ENOUGH_CARDS = 3;

/** Whether the losing step can still be made with the same card. */
function canRepeat(game: Game, step: readonly Move[]): boolean {
  const from = step[0] === ROTATE ? undefined : endsOf(step[0]!).from;
  const isSameCard = !from || topOf(game.position, from) === topOf(seek(game, 0).position, from);
  return isSameCard && !replay(game.position, step).refused;
}

async function isDangerPast(
  { blunder }: PuzzleData,
  { game, proofs }: Context,
  signal: AbortSignal,
): Promise<boolean> {
  const gained = cardsHome(game.position) - cardsHome(game.start);
  // An earlier version kept no losing step.
  if (!blunder) return gained > 0;
  const step = blunder.split(' ') as Move[];
  if (gained >= ENOUGH_CARDS || !canRepeat(game, step)) return true;
  return (await proofs.askInGame(advance(game, [step]), signal)).verdict === 'winnable';
}

/** The position before one of the player's own losing moves. It is solved once the win is kept and the danger is past. */
export const mistakeTask: Task<PuzzleData> = {
  describe: (_, { cursor }, language) => puzzleWords[language].mistake[cursor === 0 ? 'task' : 'goOn'],
  async judge(data, context, signal) {
    const { game } = context;
    const { won, canFinish } = boardOf(game.position);
    if (game.cursor > 0 && (won || canFinish)) return { verdict: 'winnable', isSolved: true };
    const judgement = await judgementOf(context, signal);
    if (judgement?.verdict !== 'winnable' || game.cursor === 0) return judgement;
    return { ...judgement, isSolved: await isDangerPast(data, context, signal) };
  },
  praise: (_, game, __, language) => puzzleWords[language].mistake.done(deedOf(game, language)),
};

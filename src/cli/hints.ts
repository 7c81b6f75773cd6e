import { upcomingStepOf } from '../coach/plan';
import { advance, type Game } from '../engine/game';
import type { Step } from '../engine/moves';
import { isWon } from '../engine/position';
import { findAdvice, hintText } from '../play/analysis/advice';
import { withLocalSolver } from './local-solver';

export interface HintedStep {
  readonly moves: Step;
  readonly text: string;
}

/** The steps that following the hints would play, up to the win or until they have no move to give. */
export const followHints = (start: Game): Promise<HintedStep[]> =>
  withLocalSolver(async (local, signal) => {
    const steps: HintedStep[] = [];
    for (let game = start; !isWon(game.position);) {
      const advice = await findAdvice(game, local, signal);
      if (advice.plan.line.length === 0) break;
      for (
        let ahead;
        (ahead = upcomingStepOf(advice.plan, game.position));
        game = advance(game, [ahead.step])
      )
        steps.push({ moves: ahead.step, text: hintText(game.position, advice, ahead, 'en') });
    }
    return steps;
  });

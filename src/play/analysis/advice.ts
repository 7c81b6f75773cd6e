import { planOf, type UpcomingStep, type Plan } from '../../coach/plan';
import { burialAt, reasonFor } from '../../coach/reason';
import { actionOf } from '../../engine/action';
import type { Card } from '../../engine/cards';
import { seek, type Game } from '../../engine/game';
import { ROTATE } from '../../engine/moves';
import { keyOf, type Position } from '../../engine/position';
import { wins } from '../../engine/rules';
import type { Verdict } from '../../engine/verdict';
import { describeGoal, describeReason, hintWords } from '../../text/hints';
import { capitalise, type Language } from '../../text/language';
import { describeAction } from '../../text/play';
import type { ProofCache } from './proof-cache';
import type { SolverClient } from './solver-client';

// What hints follow and say, for the table and for the command line.

const GUESS_MS = 500;

export interface Advice {
  readonly verdict: Verdict;
  /** A winning line, or else a guess; empty when there is neither. */
  readonly plan: Plan;
  /** The keys of positions off the line that are proved lost. */
  readonly lost?: readonly string[];
  readonly isStuck?: boolean;
}

/** How many steps off a plan the player may be, for it to be tried again. */
const MAX_STEPS_ASIDE = 4;

/** The same plan, if the player has only made some of its moves early. A new search could lose sight of the goal. */
export function resumedAdvice(game: Game, { verdict, plan, lost }: Advice, goal?: Card): Advice | undefined {
  if (verdict !== 'winnable') return undefined;
  for (let cursor = game.cursor - 1; cursor >= Math.max(0, game.cursor - MAX_STEPS_ASIDE); cursor--) {
    const at = plan.places.get(keyOf(seek(game, cursor).position));
    if (at === undefined) continue;
    const line = plan.line.slice(at);
    for (const move of game.steps.slice(cursor, game.cursor).flat()) {
      if (move === ROTATE || !line.includes(move)) return undefined;
      line.splice(line.indexOf(move), 1);
    }
    return wins(game.position, line) ? { verdict, plan: planOf(game.position, line, goal), lost } : undefined;
  }
  return undefined;
}

/** `goal` is the card that the player is working for, if any. */
export async function findAdvice(
  game: Game,
  { proofs, solver }: { readonly proofs: ProofCache; readonly solver: SolverClient },
  signal: AbortSignal,
  goal?: Card,
): Promise<Advice> {
  const { position } = game;
  const answer = await proofs.askInGame(game, signal);
  if (answer.verdict === 'winnable') {
    const guide = answer.line.includes(ROTATE)
      ? await solver.run({ kind: 'guide', position, line: answer.line }, signal, true)
      : undefined;
    const plan = planOf(position, (guide ?? answer).line, goal);
    if (!wins(position, plan.line)) throw new Error('The hints follow a line that does not win.');
    proofs.learn(position, plan.line);
    return { verdict: 'winnable', plan, lost: guide?.lost };
  }
  const guess = await solver.run({ kind: 'advance', position, ms: GUESS_MS }, signal, true);
  const plan = planOf(position, guess?.progress === 'possible' ? guess.line : [], goal);
  if (guess?.progress !== 'none') return { verdict: answer.verdict, plan };
  proofs.learnLost(position);
  return { verdict: 'lost', plan, isStuck: true };
}

/** Says first that advice is a guess, where it is one. */
export const qualified = (text: string, { verdict }: Advice, language: Language): string =>
  verdict === 'winnable' ? text : `${hintWords[language].guess[verdict]} ${text}`;

/** The goal, the next step and its reason. The step that reaches a goal names it by itself. */
export function hintText(
  position: Position,
  advice: Advice,
  { goal, step, rest }: UpcomingStep,
  language: Language,
): string {
  const action = capitalise(describeAction(actionOf(position, step), language));
  const reason = describeReason(reasonFor(position, step, rest, goal.card), language);
  const isWinningRotation = advice.verdict === 'winnable' && step[0] === ROTATE;
  const burial = isWinningRotation ? burialAt(position, advice.lost ?? []) : undefined;
  const sentences = [
    goal.steps > 1 && describeGoal(goal, language),
    `${action}: ${reason}.`,
    burial && hintWords[language][burial.kind](burial.cards),
  ];
  return qualified(sentences.filter(Boolean).join(' '), advice, language);
}

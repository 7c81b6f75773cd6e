import { upcomingStepOf, type UpcomingStep } from '../../coach/plan';
import { actionOf } from '../../engine/action';
import { keyOf } from '../../engine/position';
import type { Button } from '../../protocol/snapshot';
import { adviceWords } from '../../text/advice';
import { barWords } from '../../text/bar';
import { describeGoal, hintWords } from '../../text/hints';
import { highlightOf, playStep } from '../moves';
import type { Context } from '../state';
import { findAdvice, hintText, qualified, resumedAdvice, type Advice } from './advice';
import { canAdvise, sayVerdict } from './answers';
import { helpButton } from './offers';

// Hint and Nudge. Both keep to one plan for as long as the player does, so they cannot circle.

export interface Next extends UpcomingStep {
  readonly advice: Advice;
}

/** What the plan in the state does next, unless the player has left it or it is a guess where a win is known. */
export function nextOnPlan({ state: { advice }, game, proofs }: Context): Next | undefined {
  const upcoming = advice && upcomingStepOf(advice.plan, game.position);
  if (!upcoming) return undefined;
  if (advice.verdict === 'winnable') return { ...upcoming, advice };
  const { verdict } = proofs.knownInGame(game) ?? { verdict: 'unknown' as const };
  return verdict === 'winnable' ? undefined : { ...upcoming, advice: { ...advice, verdict } };
}

/** Passes on the plan's next step, after a search for a new plan if need be. Where there is none, it says so. */
export async function withNext(context: Context, use: (next: Next) => void): Promise<void> {
  const { game, state } = context;
  const resumed = state.advice && !nextOnPlan(context) && resumedAdvice(game, state.advice, state.goal);
  if (resumed) {
    context.proofs.learn(game.position, resumed.plan.line);
    context.remember({ advice: resumed });
  }
  const atHand = nextOnPlan(context);
  if (atHand) return use(atHand);
  const search = await context.search({ what: 'win', isForHint: true }, (signal) =>
    findAdvice(game, context, signal, state.goal),
  );
  if (!search) return;
  const advice = search.found;
  const upcoming = upcomingStepOf(advice.plan, game.position);
  context.remember({ advice });
  if (upcoming) return use({ ...upcoming, advice });
  if (advice.verdict === 'lost') context.session.markHelped();
  const words = adviceWords[context.language];
  sayVerdict(context, advice.verdict, advice.isStuck ? words.stuck : words.canWin[advice.verdict]);
}

type More = Parameters<Context['say']>[2];

function advise(context: Context, { advice, goal }: Next, text: string, more: More): void {
  context.session.markHelped();
  context.remember({ goal: goal.card });
  context.note({ watching: undefined });
  context.say(advice.verdict === 'winnable' ? 'hint' : 'guess', text, more);
}

/** One who has followed the line this far may want the rest of it, and one who has lost wants the way back. */
function stepsAfterHint({ game, language }: Context, { advice }: Next): Button[] {
  const playIt: Button = { label: barWords[language].playIt, action: { name: 'hint' } };
  if (advice.verdict === 'lost' && game.cursor > 0) return [playIt, helpButton('rewind', language)];
  const hasFollowed = advice.verdict === 'winnable' && advice.plan.places.get(keyOf(game.position))! > 0;
  return hasFollowed ? [playIt, helpButton('watchSolution', language)] : [playIt];
}

export function showHint(context: Context, next: Next, hasButtons = true): void {
  const { game, language } = context;
  advise(context, next, hintText(game.position, next.advice, next, language), {
    highlight: highlightOf(actionOf(game.position, next.step)),
    buttons: hasButtons ? stepsAfterHint(context, next) : undefined,
  });
  context.note({ hint: { noticeId: context.state.noticeCount, step: next.step } });
}

/** Shows the next step or, when it is showing, plays it. */
export async function hint(context: Context): Promise<void> {
  if (context.state.search?.isForHint && !(await context.searching)) return;
  if (!canAdvise(context)) return;
  const { hint: shown, notice } = context.state.aboutPosition;
  if (shown && shown.noticeId === notice?.id) return playStep(context, shown.step);
  await withNext(context, (next) => showHint(context, next));
}

function showGoal(context: Context, next: Next): void {
  const { language } = context;
  advise(context, next, qualified(describeGoal(next.goal, language), next.advice, language), {
    buttons: [{ label: hintWords[language].showMove, action: { name: 'hint' } }],
  });
}

/** Shows the goal, and leaves the way to the player. */
export async function nudge(context: Context): Promise<void> {
  if (canAdvise(context)) await withNext(context, (next) => showGoal(context, next));
}

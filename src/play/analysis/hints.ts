import { reasonFor } from '../../coach/reason';
import { actionOf } from '../../engine/action';
import type { Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { firstStep } from '../../engine/slide';
import type { Highlight } from '../../protocol/snapshot';
import { adviceWords, describeReason } from '../../text/advice';
import { barWords } from '../../text/bar';
import { capitalise, type Language } from '../../text/language';
import { describeAction } from '../../text/play';
import { highlightOf, playStep } from '../moves';
import type { Advice, Context } from '../state';
import { canAdvise, markHelped, sayVerdict } from './answers';

const GUESS_MS = 500;

/** The first step of a line: what it is and what it is for, and where it is on the table. */
export function explain(
  position: Position,
  line: readonly Move[],
  language: Language,
): { text: string; highlight: Highlight } {
  const step = firstStep(line);
  const action = actionOf(position, step);
  const reason = describeReason(reasonFor(position, step, line.slice(step.length)), language);
  return {
    text: `${capitalise(describeAction(action, language))}: ${reason}.`,
    highlight: highlightOf(action),
  };
}

async function findAdvice({ game, proofs, solver }: Context, signal: AbortSignal): Promise<Advice> {
  const { position } = game;
  const answer = await proofs.askInGame(game, signal);
  if (answer.verdict === 'winnable') return answer;
  const guess = await solver.run({ kind: 'advance', position, ms: GUESS_MS }, signal, true);
  if (guess?.progress !== 'none')
    return { verdict: answer.verdict, line: guess?.progress === 'possible' ? guess.line : [] };
  proofs.learnLost(position);
  return { verdict: 'lost', line: [], isStuck: true };
}

function showHint(context: Context, advice: Advice): void {
  const { language } = context;
  const words = adviceWords[language];
  const { verdict, line } = advice;
  if (line.length > 0 || verdict === 'lost') markHelped(context);
  if (line.length === 0)
    return sayVerdict(context, verdict, advice.isStuck ? words.stuck : words.canWin[verdict]);
  const { text, highlight } = explain(context.game.position, line, language);
  const more = { highlight, buttons: [{ label: barWords[language].playIt, action: { name: 'hint' } }] };
  if (verdict === 'winnable') context.say('hint', text, more);
  else context.say('guess', `${words.guess[verdict]} ${text}`, more);
  context.updateHere({ hint: { noticeId: context.state.noticeCount, advice } });
}

function followHint(context: Context, { verdict, line }: Advice): void {
  const step = firstStep(line);
  playStep(context, step);
  if (line.length > step.length) context.updateHere({ guess: { verdict, line: line.slice(step.length) } });
}

/** Shows the next move or, when it is showing, plays it. */
export async function hint(context: Context): Promise<void> {
  if (context.state.search?.isForHint && !(await context.searching)) return;
  if (!canAdvise(context)) return;
  const { hint: shown, notice, guess } = context.state.here;
  if (shown && shown.noticeId === notice?.id) return followHint(context, shown.advice);
  const known = context.proofs.known(context.game.position);
  const atHand = known?.verdict === 'winnable' ? known : guess;
  if (atHand) return showHint(context, atHand);
  const search = await context.search({ what: 'win', isForHint: true }, (signal) =>
    findAdvice(context, signal),
  );
  if (search) showHint(context, search.found);
}

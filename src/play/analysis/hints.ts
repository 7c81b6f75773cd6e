import { reasonFor } from '../../coach/reason';
import { actionOf } from '../../engine/action';
import { seek } from '../../engine/game';
import type { Move } from '../../engine/moves';
import { isWon, type Position } from '../../engine/position';
import { firstStep } from '../../engine/slide';
import type { Answer, Verdict } from '../../engine/verdict';
import type { Highlight } from '../../protocol/snapshot';
import { adviceWords, describeAnswer, describeReason } from '../../text/advice';
import { barWords } from '../../text/bar';
import { capitalise, type Language } from '../../text/language';
import { describeAction } from '../../text/play';
import { highlightOf, playStep, refuse } from '../moves';
import type { Advice, Context } from '../state';
import { findTurningPoint } from './turning-point';

// The player's questions to the solver.

const ANSWER_MS = 5000;
const HINT_MS = 2500;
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

function canAdvise(context: Context): boolean {
  if (!context.state.mode.markHelped) context.say('refusal', adviceWords[context.language].onlyInGame);
  else if (isWon(context.game.position)) refuse(context, { reason: 'gameWon' });
  else return true;
  return false;
}

const markHelped = (context: Context): void => context.state.mode.markHelped?.(context);

function sayVerdict(context: Context, verdict: Verdict, text: string): void {
  if (verdict !== 'lost') return context.say('info', text);
  const label = barWords[context.language].rewind;
  context.say('loss', text, { buttons: [{ label, action: { name: 'rewind' }, primary: true }] });
}

export const tell = (context: Context, answer: Answer): void =>
  sayVerdict(context, answer.verdict, describeAnswer(answer, context.language));

/** The solver's answer for the table, unless the player cancelled or moved on. */
export async function ask(context: Context): Promise<Answer | undefined> {
  if (!canAdvise(context)) return undefined;
  const { position } = context.game;
  const search = await context.search({ what: 'win' }, (signal) =>
    context.proofs.ask(position, ANSWER_MS, signal),
  );
  if (search && search.found.verdict !== 'unknown') markHelped(context);
  return search?.found;
}

export async function canIWin(context: Context): Promise<void> {
  const answer = await ask(context);
  if (answer) tell(context, answer);
}

export async function rewind(context: Context): Promise<void> {
  if (!canAdvise(context)) return;
  const { game, proofs } = context;
  const search = await context.search({ what: 'history' }, (signal) =>
    findTurningPoint(game, proofs, signal),
  );
  if (!search) return;
  const words = adviceWords[context.language];
  const { winnableUntil, lostFrom } = search.found;
  if (winnableUntil < 0) return context.say('info', lostFrom === 0 ? words.neverWinnable : words.noneProved);
  markHelped(context);
  if (winnableUntil === game.cursor) return context.say('info', words.canWin.winnable);
  context.setGame(seek(game, winnableUntil));
  context.say('info', words.rewound(game.moveCount - context.game.moveCount));
}

async function findAdvice({ game, proofs, solver }: Context, signal: AbortSignal): Promise<Advice> {
  const { position } = game;
  const answer = await proofs.ask(position, HINT_MS, signal);
  if (answer.verdict === 'winnable') return answer;
  const guess = await solver.run({ kind: 'advance', position, ms: GUESS_MS }, signal, true);
  const line = guess?.progress === 'possible' ? guess.line : [];
  return { verdict: answer.verdict, line, isStuck: guess?.progress === 'none' };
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

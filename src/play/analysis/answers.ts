import { seek } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Answer, Verdict } from '../../engine/verdict';
import type { Highlight } from '../../protocol/snapshot';
import { adviceWords } from '../../text/advice';
import { describeCause } from '../../text/causes';
import { refuse } from '../moves';
import type { Context } from '../state';
import { findCause } from './findings';
import { highlightOfCause } from './judgement';
import { afterLoss, helpButton } from './offers';
import { findTurningPoint } from './turning-point';

// Can I Still Win? and Rewind.

export function canAdvise(context: Context): boolean {
  if (isWon(context.game.position)) refuse(context, { reason: 'gameWon' });
  return !isWon(context.game.position);
}

/** Each answer comes with its next step. A deal that was never winnable has no way back. */
export function sayVerdict(context: Context, verdict: Verdict, text: string, highlight?: Highlight): void {
  const { shown, proofs, language } = context;
  if (verdict === 'unknown') return context.say('info', text);
  if (verdict === 'winnable')
    return context.say('info', text, {
      buttons: [helpButton('hint', language), helpButton('watchSolution', language)],
    });
  const canGoBack = shown.game.cursor > 0 && proofs.known(shown.game.start)?.verdict !== 'lost';
  context.say('loss', text, {
    buttons: canGoBack ? afterLoss(shown.record, language) : undefined,
    highlight,
  });
}

/** Gives the answer, and for a loss the cause where a player could see one. */
export async function tell(context: Context, { verdict }: Answer): Promise<void> {
  const { game, language } = context;
  const words = adviceWords[language];
  if (verdict !== 'lost') return sayVerdict(context, verdict, words.canWin[verdict]);
  const search = await context.search({ what: 'win' }, (signal) => findCause(game, context, signal));
  if (!search) return;
  const text = search.found ? words.lostBecause(describeCause(search.found, language)) : words.canWin.lost;
  sayVerdict(context, verdict, text, highlightOfCause(search.found, game.position));
}

/** The solver's answer for the table, unless the player cancelled or moved on. */
export async function ask(context: Context): Promise<Answer | undefined> {
  if (!canAdvise(context)) return undefined;
  const { game, proofs } = context;
  const search = await context.search({ what: 'win' }, (signal) => proofs.askInGame(game, signal));
  if (search && search.found.verdict !== 'unknown') context.session.markHelped();
  return search?.found;
}

export async function canIWin(context: Context): Promise<void> {
  const answer = await ask(context);
  if (answer) await tell(context, answer);
}

/** Takes moves back only from a position that is proved lost. */
export async function rewind(context: Context): Promise<void> {
  const answer = await ask(context);
  const words = adviceWords[context.language];
  if (!answer) return;
  if (answer.verdict !== 'lost') return context.say('info', words.notRewound[answer.verdict]);
  const { game, proofs } = context;
  const search = await context.search({ what: 'history' }, (signal) =>
    findTurningPoint(game, proofs, signal),
  );
  if (!search) return;
  const { winnableUntil, lostFrom } = search.found;
  if (winnableUntil < 0) return context.say('info', lostFrom === 0 ? words.neverWinnable : words.noneProved);
  context.setGame(seek(game, winnableUntil));
  context.say('info', words.rewound(game.moveCount - context.game.moveCount));
}

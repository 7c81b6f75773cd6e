import type { Game } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Button, Message, ModeView } from '../../protocol/snapshot';
import { barWords } from '../../text/bar';
import { describeCause } from '../../text/causes';
import { reviewWords } from '../../text/review';
import { highlightOfCause, judgeShown, lastKnownWin } from '../analysis/judgement';
import type { Context, Mode, State } from '../state';

export interface Retry {
  readonly key: string;
  /** It is about saving a rotation, not about a loss. */
  readonly savesRotation: boolean;
  readonly backToReview: (context: Context) => void;
  /** Carries the moves tried here into the game itself. */
  readonly playOn: (context: Context, tried: Game) => void;
}

function messageOf({ savesRotation }: Retry, game: Game, { here, settings: { language } }: State): Message {
  const words = reviewWords[language].retry;
  if (isWon(game.position)) return { icon: 'pass', text: words.won, tone: 'done' };
  if (game.cursor === 0)
    return {
      icon: 'mortar-board',
      text: savesRotation ? words.savingTask(game.position.rotations) : words.task,
    };
  switch (here.judgement?.verdict) {
    case undefined:
      return { icon: 'ellipsis', text: words.checking };
    case 'winnable':
      return { icon: 'pass', text: words.winnable, tone: 'done' };
    case 'unknown':
      return { icon: 'question', text: words.unknown };
    case 'lost':
      return { icon: 'error', text: words.lost(describeCause(here.judgement.cause, language)), tone: 'loss' };
  }
}

function viewOf(retry: Retry, game: Game, state: State): ModeView {
  const { language, coach } = state.settings;
  const { judgement, highlight, notice } = state.here;
  const words = reviewWords[language];
  const isLost = judgement?.verdict === 'lost';
  const back: Button = { label: words.retry.back, action: { name: 'backToReview' }, icon: 'close' };
  const playOn: Button = { label: barWords[language].playFromHere, action: { name: 'playFromHere' } };
  const answer = notice?.buttons ?? [{ label: words.retry.answer, action: { name: 'hint' } }];
  const buttons = isLost
    ? [{ label: words.tryAgain, action: { name: 'tryAgain' }, primary: true }]
    : [...(isWon(game.position) ? [] : answer), ...(game.cursor > 0 ? [playOn] : [])];
  return {
    title: words.retry.title,
    prompt: { message: messageOf(retry, game, state), yields: 'message', buttons: [...buttons, back] },
    highlight: highlight ?? highlightOfCause(judgement?.cause, game.position),
    escape: back.action,
    previewsRotation: coach,
  };
}

/** Another attempt from a winnable position of a reviewed game, with each move judged. It is never saved. */
export const retryMode = (retry: Retry, game: Game): Mode => ({
  shown: () => ({ key: retry.key, game }),
  withGame: (changed) => retryMode(retry, changed),
  view: (state) => viewOf(retry, game, state),
  // The review has counted as help already.
  markHelped: () => {},
  async examine(context, signal) {
    // A hint that was asked for meanwhile stays.
    if ((await judgeShown(context, signal)) && !context.state.here.hint)
      context.say('narration', messageOf(retry, game, context.state).text);
  },
  actions: {
    tryAgain: { run: (context) => context.setGame(lastKnownWin(game, context.proofs)) },
    backToReview: { run: retry.backToReview },
    playFromHere: { run: (context) => retry.playOn(context, game) },
  },
});

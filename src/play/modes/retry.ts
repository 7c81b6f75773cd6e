import { seek } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Button, Message, ModeView } from '../../protocol/snapshot';
import { describeCause } from '../../text/causes';
import { dealWords } from '../../text/deals';
import { playWords } from '../../text/play';
import { reviewWords } from '../../text/review';
import { highlightOfCause, judgementOf, lastKnownWin } from '../analysis/judgement';
import { boardOf } from '../board';
import { undo } from '../history';
import { positional, type Context, type Mode, type Shown, type State } from '../state';
import { HELP, HISTORY, MOVES } from './common-actions';
import { finishPrompt } from './finish-prompt';
import { reviewPlay, startReview, type RetryData } from './review';

const dataOf = ({ record }: Shown): RetryData => record.data as RetryData;

/** The steps before the try began came with it, and are not judged or taken back. */
const hasMoved = (shown: Shown): boolean => shown.game.cursor > dataOf(shown).from;

function messageOf(shown: Shown, { aboutPosition: { judgement }, settings: { language } }: State): Message {
  const words = reviewWords[language].retry;
  const { position } = shown.game;
  if (isWon(position)) return { icon: 'pass', text: words.won, tone: 'done' };
  if (!hasMoved(shown))
    return {
      icon: 'mortar-board',
      text: dataOf(shown).savesRotation ? words.savingTask(position.rotations) : words.task,
    };
  switch (judgement?.verdict) {
    case undefined:
      return { icon: 'ellipsis', text: words.checking };
    case 'winnable':
      return { icon: 'pass', text: words.winnable, tone: 'done' };
    case 'unknown':
      return { icon: 'question', text: words.unknown };
    case 'lost':
      return { icon: 'error', text: words.lost(describeCause(judgement.cause, language)), tone: 'loss' };
  }
}

function buttonsOf(shown: Shown, state: State): readonly Button[] {
  const { language } = state.settings;
  const { judgement, notice } = state.aboutPosition;
  const words = reviewWords[language];
  const { won, canFinish } = boardOf(shown.game.position);
  if (won) return [];
  if (canFinish) return finishPrompt(state).buttons;
  if (judgement?.verdict === 'lost')
    return [{ label: words.tryAgain, action: { name: 'tryAgain' }, primary: true }];
  const answer = notice?.buttons ?? [{ label: words.retry.answer, action: { name: 'hint' } }];
  const playOn: Button = { label: words.retry.playOn, action: { name: 'playFromHere' } };
  return hasMoved(shown) ? [...answer, playOn] : answer;
}

function view(shown: Shown, state: State): ModeView & { canUndo: boolean } {
  const { language, coach } = state.settings;
  const { judgement, highlight } = state.aboutPosition;
  const words = reviewWords[language].retry;
  const back: Button = { label: words.back, action: { name: 'backToReview' }, icon: 'close' };
  return {
    title: words.title,
    prompt: {
      message: messageOf(shown, state),
      yields: 'message',
      buttons: [...buttonsOf(shown, state), back],
    },
    highlight: highlight ?? highlightOfCause(judgement?.cause, shown.game.position),
    escape: hasMoved(shown) ? { name: 'playFromHere' } : back.action,
    previewsRotation: coach,
    showsWin: true,
    canUndo: hasMoved(shown),
  };
}

function goBackTo(context: Context, cursor: number): void {
  context.setGame(seek(context.game, Math.max(cursor, dataOf(context.shown).from)));
}

function playOn(context: Context): void {
  context.session.makeOrdinary();
  context.begin(context.session.copy);
}

async function backToReview(context: Context): Promise<void> {
  const { session, shown } = context;
  const reviewed = await session.open(dataOf(shown).of);
  if (!reviewed) return context.say('refusal', dealWords[context.language].gone);
  if (context.shown.record.id !== shown.record.id) return;
  if (context.shown.record.played || !session.previous) playOn(context);
  else session.takeBack();
  await startReview(context, reviewed, 'asHelp');
}

/** A second try from a winnable position of a reviewed game, with each move judged. */
export const retryMode: Mode = {
  runsClock: true,
  actions: {
    ...MOVES,
    ...HISTORY,
    ...HELP,
    undo: positional((context) =>
      hasMoved(context.shown)
        ? undo(context)
        : context.say('refusal', playWords[context.language].nothingToUndo),
    ),
    restart: { run: (context) => goBackTo(context, 0) },
    tryAgain: { run: (context) => goBackTo(context, lastKnownWin(context.game, context.proofs).cursor) },
    playFromHere: { run: playOn },
    backToReview: { run: backToReview },
    review: { run: reviewPlay },
  },
  view,
  async examine(context, signal) {
    const judgement = hasMoved(context.shown) && (await judgementOf(context, signal));
    if (!judgement) return;
    context.note({ judgement });
    // A hint that was asked for meanwhile stays.
    if (!context.state.aboutPosition.hint)
      context.say('narration', messageOf(context.shown, context.state).text);
  },
};

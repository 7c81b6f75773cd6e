import { anchorLossOf, type AnchorLoss } from '../../coach/anchors';
import { canRedo, canUndo, seek, type Game } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Button, Prompt } from '../../protocol/snapshot';
import { adviceWords } from '../../text/advice';
import { barWords } from '../../text/bar';
import { coachWords } from '../../text/coach';
import type { Language } from '../../text/language';
import { playWords } from '../../text/play';
import { tableWords } from '../../text/table';
import { boardOf } from '../board';
import { previousGame } from '../dealing';
import { redo, restart, undo } from '../history';
import { isUnfinished, replayOf } from '../records';
import type { SessionState } from '../session';
import { positional, type Context, type Mode, type State } from '../state';
import { HELP, MOVES } from './common-actions';
import { finishPrompt } from './finish-prompt';
import { reviewPlay } from './review';

/** Undos closer together than this are a run of taps, which stops at the start of a game as a held key does. */
const QUICK_UNDO_MS = 250;

/** Once this game has moves, only an unfinished game is worth falling back into. */
const undoLeavesGame = ({ record, previous }: SessionState): boolean =>
  previous !== undefined && (record.game.steps.length === 0 || isUnfinished(previous));

/** At the start of a game, undo takes back the deal. */
function undoOrLeave(context: Context, repeat?: 'repeat'): void {
  const { state, game } = context;
  const now = performance.now();
  const isRepeat = repeat !== undefined;
  const isInRun = isRepeat || (now - state.lastUndoAt < QUICK_UNDO_MS && canRedo(game));
  // To let go and press again is a choice, however soon.
  context.remember({ lastUndoAt: isRepeat ? -Infinity : now });
  const staysInGame = canUndo(game) || state.search?.what === 'deal';
  if (staysInGame || !undoLeavesGame(state.session!)) undo(context);
  else if (!isInRun) previousGame(context);
  else if (!isRepeat || state.aboutPosition.notice?.tone !== 'refusal')
    context.say('refusal', playWords[context.language].atStart);
}

function redoOrReturn(context: Context, repeat?: 'repeat'): void {
  if (!context.state.session!.canGoForward || repeat) return redo(context);
  context.session.goForward();
  context.say('info', playWords[context.language].forwardToGame);
}

function restartOrReplay(context: Context): void {
  const { session, game } = context;
  if (!isWon(game.position) && !session.current.win) return restart(context);
  // A win stays on record, so playing its deal again is another game.
  context.begin({ record: replayOf(session.current) });
  context.say('info', playWords[context.language].restarted);
}

/** Goes back to just before the step that cost a suit its last anchor. Like Undo, it is not help. */
function backToAnchor(context: Context): void {
  const { game, language } = context;
  const step = anchorLossOf(game)?.step;
  if (!step) return;
  context.setGame(seek(game, step.cursor));
  context.say('info', coachWords[language].wentBack(game.moveCount - context.game.moveCount));
}

const rewindButton = (language: Language): Button => ({
  label: barWords[language].rewind,
  action: { name: 'rewind' },
});
const newDealButton = (language: Language): Button => ({
  label: tableWords[language].newDeal,
  action: { name: 'newDeal' },
});

const anchorPrompt = (loss: AnchorLoss, language: Language): Prompt => ({
  message: { icon: 'error', text: coachWords[language].anchorLost(loss), tone: 'loss' },
  yields: 'all',
  layout: 'crowded',
  buttons: loss.step
    ? [
        { label: coachWords[language].goBack, action: { name: 'backToAnchor' }, primary: true },
        rewindButton(language),
      ]
    : [newDealButton(language)],
});

function stuckPrompt({ cursor }: Game, language: Language): Prompt {
  const tools = tableWords[language];
  const waysBack: Button[] = [
    { label: tools.undo, action: { name: 'undo' } },
    { ...rewindButton(language), primary: true },
    { label: tools.restart, action: { name: 'restart' } },
  ];
  return {
    message: { icon: 'error', text: adviceWords[language].stuck },
    yields: 'message',
    layout: 'crowded',
    buttons: [...(cursor > 0 ? waysBack : []), newDealButton(language)],
  };
}

function promptOf(state: State): Prompt | undefined {
  const { aboutPosition, session, settings, offersLessons } = state;
  const { language } = settings;
  const { record, previous } = session!;
  const words = barWords[language];
  // With the coach off, the player has asked not to be told what the table does not show.
  const loss = settings.coach ? anchorLossOf(record.game) : undefined;
  if (aboutPosition.stuck && !loss?.step) return stuckPrompt(record.game, language);
  if (loss) return anchorPrompt(loss, language);
  if (boardOf(record.game.position).canFinish) return finishPrompt(state);
  if (!offersLessons || record.played || previous) return undefined;
  return {
    message: { icon: 'mortar-board', text: words.offer },
    yields: 'all',
    layout: 'crowded',
    buttons: [
      { label: words.acceptOffer, action: { name: 'lesson' }, primary: true },
      { label: tableWords[language].menu.dailyPuzzle, action: { name: 'dailyPuzzle' } },
      { label: tableWords[language].menu.dailyDeal, action: { name: 'dailyDeal' } },
      { label: words.declineOffer, action: { name: 'declineLessons' }, icon: 'close' },
    ],
  };
}

export const gameMode: Mode = {
  runsClock: true,
  isAnalysedUnasked: true,
  actions: {
    ...MOVES,
    ...HELP,
    undo: positional(undoOrLeave),
    redo: positional(redoOrReturn),
    restart: { run: restartOrReplay },
    backToAnchor: positional(backToAnchor),
    review: { run: reviewPlay },
    declineLessons: { run: (context) => context.remember({ offersLessons: false }) },
  },
  view: ({ game }, state) => ({
    prompt: promptOf(state),
    verdict: state.settings.liveVerdict ? state.aboutPosition.liveVerdict : undefined,
    showsNotes: state.settings.coach,
    previewsRotation: state.settings.coach,
    showsWin: true,
    canUndo: canUndo(game) || undoLeavesGame(state.session!),
    canRedo: canRedo(game) || state.session!.canGoForward,
  }),
};

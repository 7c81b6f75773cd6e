import { canRedo, canUndo } from '../../engine/game';
import { isWon } from '../../engine/position';
import { playWords } from '../../text/play';
import { highlightOfCause } from '../analysis/judgement';
import { previousGame } from '../dealing';
import { redo, restart, undo } from '../history';
import { isUnfinished, replayOf } from '../records';
import type { SessionState } from '../session';
import { positional, type Context, type Mode } from '../state';
import { HELP, MOVES } from './common-actions';
import { gamePrompt, toldCause } from './game-prompt';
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

export const gameMode: Mode = {
  runsClock: true,
  showsNotes: true,
  isAnalysedUnasked: true,
  actions: {
    ...MOVES,
    ...HELP,
    undo: positional(undoOrLeave),
    redo: positional(redoOrReturn),
    restart: { run: restartOrReplay },
    review: { run: reviewPlay },
    declineLessons: { run: (context) => context.remember({ offersLessons: false }) },
  },
  view: ({ game }, state) => ({
    prompt: gamePrompt(state),
    highlight:
      state.aboutPosition.highlight ?? highlightOfCause(toldCause(game.position, state), game.position),
    verdict: state.settings.liveVerdict ? state.aboutPosition.liveVerdict : undefined,
    previewsRotation: state.settings.coach,
    showsWin: true,
    canUndo: canUndo(game) || undoLeavesGame(state.session!),
    canRedo: canRedo(game) || state.session!.canGoForward,
  }),
};

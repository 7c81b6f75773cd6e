// What every mode that holds a puzzle has in common: judging each move, and what the bar then says.
import { seek } from '../../engine/game';
import { keyOf } from '../../engine/position';
import type { Button, Message, ModeView } from '../../protocol/snapshot';
import type { Kind, Puzzle } from '../../puzzles/puzzle';
import { puzzleDataOf } from '../../statistics/attempts';
import { checksumOf } from '../../store/format';
import type { PlayRecord } from '../../store/record';
import { barWords } from '../../text/bar';
import { describeCause } from '../../text/causes';
import { puzzleWords } from '../../text/puzzles';
import { reviewWords } from '../../text/review';
import { watchPlan } from '../analysis/autoplay';
import { highlightOfCause, lastKnownWin } from '../analysis/judgement';
import { HISTORY, MOVES } from '../modes/common-actions';
import { rotate } from '../moves';
import { positional, type Actions, type Context, type Shown, type State } from '../state';
import { homeTask } from './tasks/home';
import { mistakeTask } from './tasks/mistake';
import { rotationTask } from './tasks/rotation';
import type { Task } from './tasks/task';
import { winTask } from './tasks/win';

const TASKS: Readonly<Record<Kind, Task>> = { win: winTask, home: homeTask, rotation: rotationTask };

/** None for one of the player's own mistakes. */
export function listedOf(record: PlayRecord, { catalog }: State): Puzzle | undefined {
  const { puzzle } = puzzleDataOf(record);
  return typeof puzzle === 'number' ? catalog?.at(puzzle) : undefined;
}

/** The play's task, and what that task is handed. */
function taskOf(record: PlayRecord, state: State): [Task<unknown>, unknown] {
  const listed = listedOf(record, state);
  return listed ? [TASKS[listed.kind], listed] : [mistakeTask, puzzleDataOf(record)];
}

export type Standing = 'going' | 'solved' | 'failed';

export const standingOf = ({ aboutPosition: { judgement } }: State): Standing =>
  judgement?.isSolved ? 'solved' : judgement?.verdict === 'lost' ? 'failed' : 'going';

export function messageOf({ record, game }: Shown, state: State): Message {
  const [task, puzzle] = taskOf(record, state);
  const { judgement } = state.aboutPosition;
  const { language } = state.settings;
  const words = puzzleWords[language];
  switch (standingOf(state)) {
    case 'solved':
      return {
        icon: 'pass',
        text: `${words.solved} ${task.praise(puzzle, game, judgement!, language)}`,
        tone: 'done',
      };
    case 'failed': {
      const lost = reviewWords[language].retry.lost(describeCause(judgement!.cause, language));
      return { icon: 'error', text: task.explain?.(puzzle, game, language) ?? lost, tone: 'loss' };
    }
    case 'going':
      return { icon: 'target', text: task.describe(puzzle, game, language) };
  }
}

/** `message` and `buttons` are the mode's. No notice takes the place of a solved puzzle's sentence. */
export function solvingView(
  { record, game }: Shown,
  state: State,
  {
    title,
    message,
    buttons,
    reward,
  }: { title: string; message: Message; buttons: readonly Button[] } & Pick<ModeView, 'reward'>,
): ModeView {
  const { highlight, judgement } = state.aboutPosition;
  const leave: Button = {
    label: barWords[state.settings.language].toGame,
    action: { name: 'backToGame' },
    icon: 'close',
  };
  return {
    title,
    prompt: {
      message,
      yields: standingOf(state) === 'solved' ? 'nothing' : 'message',
      buttons: [...buttons, leave],
    },
    highlight: highlight ?? highlightOfCause(judgement?.cause, game.position),
    moves: taskOf(record, state)[0].countMoves?.(game),
    reward,
  };
}

/** A wrong turn counts once, however often it is shown, and the moves that follow it add none. */
function countSlip({ session, shown: { record, game } }: Context): void {
  const data = puzzleDataOf(record);
  const slipAt = (cursor: number): string => checksumOf(keyOf(seek(game, cursor).position));
  const isKnown = Array.from({ length: game.cursor }, (_, at) => slipAt(at + 1)).some((slip) =>
    data.slips.includes(slip),
  );
  if (!isKnown) session.amend({ data: { ...data, slips: [...data.slips, slipAt(game.cursor)].sort() } });
}

/** Only what is proved is held against the player. What follows the solving changes no result. */
export async function examinePuzzle(context: Context, signal: AbortSignal): Promise<void> {
  const { record, game } = context.shown;
  const [task, puzzle] = taskOf(record, context.state);
  const judgement = await task.judge(puzzle, context, signal);
  if (!judgement || signal.aborted || context.game !== game) return;
  const isOpen = !context.shown.record.win;
  context.note({ judgement });
  if (isOpen && judgement.verdict === 'lost') countSlip(context);
  if (!isOpen || !judgement.isSolved) return;
  context.session.markWon();
  context.note({
    isJustSolved: true,
    watching: undefined,
    hint: undefined,
    notice: undefined,
    highlight: undefined,
  });
}

function tryAgain(context: Context): void {
  const { shown, state, game, proofs } = context;
  context.setGame(taskOf(shown.record, state)[0].isShort ? seek(game, 0) : lastKnownWin(game, proofs));
}

/** Help that follows the task, and not just any win. After a failure it goes back first. */
export const forTask =
  (help: (context: Context) => unknown) =>
  async (context: Context): Promise<void> => {
    if (standingOf(context.state) === 'failed' && taskOf(context.shown.record, context.state)[0].isShort)
      tryAgain(context);
    const [task, puzzle] = taskOf(context.shown.record, context.state);
    const followsTask =
      task.advise && standingOf(context.state) !== 'solved' && !context.state.aboutPosition.hint;
    if (!followsTask || (await task.advise!(puzzle, context))) await help(context);
  };

export const SOLVING: Actions = {
  ...MOVES,
  ...HISTORY,
  rotate: positional((context) => {
    const { shown, state, language } = context;
    if (!taskOf(shown.record, state)[0].forbidsRotation) rotate(context);
    else context.say('refusal', puzzleWords[language].noRotating);
  }),
  tryAgain: { run: tryAgain },
  showAnswer: {
    run(context) {
      if (standingOf(context.state) === 'failed') tryAgain(context);
      return forTask(watchPlan)(context);
    },
  },
};

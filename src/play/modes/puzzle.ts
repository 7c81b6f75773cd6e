import { seek, type Game } from '../../engine/game';
import { isWon } from '../../engine/position';
import type { Button, ModeView, Prompt } from '../../protocol/snapshot';
import { puzzleAt } from '../../puzzles/catalog';
import type { Puzzle } from '../../puzzles/puzzle';
import type { PuzzleAttempt, PuzzleRecord } from '../../store/puzzle-record';
import { barWords } from '../../text/bar';
import { describeCause } from '../../text/causes';
import { describeIdea, themeName } from '../../text/ideas';
import type { Language } from '../../text/language';
import { puzzleResultLine, puzzleWords } from '../../text/puzzles';
import { reviewWords } from '../../text/review';
import { tableWords } from '../../text/table';
import { highlightOfCause, judgeShown, lastKnownWin } from '../analysis/judgement';
import { todayOf } from '../player-date';
import { boardOf } from '../snapshot';
import type { Context, Mode, State } from '../state';
import { finishPrompt } from './finish-prompt';

/** None for one of the player's own mistakes. */
const listedOf = ({ puzzle }: PuzzleAttempt): Puzzle | undefined =>
  typeof puzzle === 'number' ? puzzleAt(puzzle) : undefined;

const canFinish = (game: Game): boolean => game.cursor > 0 && boardOf(game.position).canFinish;

/** The theme is half of the answer, so it is named only to a player who chose it. */
function titleOf({ attempt, theme }: PuzzleRecord, listed: Puzzle | undefined, language: Language): string {
  const words = puzzleWords[language];
  if (!listed) return words.own;
  const name = attempt.daily === undefined ? words.numbered(listed.number) : words.daily(attempt.daily);
  return [name, words.level(listed.level), ...(theme ? [themeName(listed.theme, language)] : [])].join(' · ');
}

function promptOf(
  { attempt, game }: PuzzleRecord,
  listed: Puzzle | undefined,
  state: State,
): Omit<Prompt, 'yields'> {
  const { here } = state;
  const { language } = state.settings;
  const words = puzzleWords[language];
  const { menu } = tableWords[language];
  const next: Button = { label: words.next, action: { name: 'nextPuzzle' } };
  if (isWon(game.position)) {
    const idea = listed ? describeIdea(listed, language) : attempt.helped ? words.comesBack : words.mended;
    const share = listed
      ? [{ label: menu.copyResult, action: { name: 'copyResult' }, icon: 'export' } as const]
      : [];
    return {
      message: { icon: 'pass', text: `${words.solved} ${idea}`, tone: 'done' },
      buttons: [{ ...next, primary: true }, ...share],
    };
  }
  if (here.judgement?.verdict === 'lost') {
    const { retry, tryAgain } = reviewWords[language];
    return {
      message: {
        icon: 'error',
        text: retry.lost(describeCause(here.judgement.cause, language)),
        tone: 'loss',
      },
      buttons: [{ label: tryAgain, action: { name: 'tryAgain' }, primary: true }],
    };
  }
  if (canFinish(game)) return finishPrompt(state);
  return {
    message: { icon: 'target', text: words.task(game.position.rotations) },
    buttons: here.notice?.buttons ?? [
      { label: menu.nudge, action: { name: 'nudge' } },
      { ...next, label: words.skip },
    ],
  };
}

function viewOf(record: PuzzleRecord, listed: Puzzle | undefined, state: State): ModeView {
  const { language } = state.settings;
  const { highlight, judgement } = state.here;
  const { message, buttons } = promptOf(record, listed, state);
  const leave = { label: barWords[language].toGame, action: { name: 'backToGame' }, icon: 'close' } as const;
  return {
    title: titleOf(record, listed, language),
    prompt: { message, yields: 'message', buttons: [...buttons, leave] },
    highlight: highlight ?? highlightOfCause(judgement?.cause, record.game.position),
    coachIsQuiet: true,
  };
}

function amendAttempt(context: Context, change: (attempt: PuzzleAttempt) => Partial<PuzzleAttempt>): void {
  const record = context.state.mode.puzzle!;
  const { attempt } = record;
  // What follows the solving is play, and changes no result.
  if (attempt.solvedOn === undefined)
    context.update({ mode: puzzleMode({ ...record, attempt: { ...attempt, ...change(attempt) } }) });
}

/** Only a proved loss is told. A move that the solver cannot settle passes as any other. */
async function examine(context: Context, signal: AbortSignal): Promise<void> {
  const { game, proofs } = context;
  if (game.cursor === 0) return void (await proofs.askInGame(game, signal, false));
  if (!(await judgeShown(context, signal))) return;
  const isLost = context.state.here.judgement?.verdict === 'lost';
  if (isLost && proofs.known(seek(game, game.cursor - 1).position)?.verdict !== 'lost')
    amendAttempt(context, ({ slips }) => ({ slips: slips + 1 }));
  if (isLost || isWon(game.position))
    context.say('narration', context.state.mode.view(context.state).prompt!.message.text);
}

/** An endgame to win. It is saved apart from the game in progress, which waits untouched. */
export const puzzleMode = (record: PuzzleRecord, listed = listedOf(record.attempt)): Mode => ({
  puzzle: record,
  shown: () => ({
    key: record.attempt.id,
    game: record.game,
    share: listed && {
      path: `/puzzle/${listed.number}`,
      result: ({ puzzles, settings }) =>
        puzzleResultLine(listed, record.attempt, puzzles.attempts, settings.language),
    },
  }),
  withGame(game, { state }) {
    const isSolvedNow = record.attempt.solvedOn === undefined && (isWon(game.position) || canFinish(game));
    const attempt = isSolvedNow ? { ...record.attempt, solvedOn: todayOf(state.clock) } : record.attempt;
    return puzzleMode({ ...record, attempt, game }, listed);
  },
  view: (state) => viewOf(record, listed, state),
  markHelped: (context) => record.attempt.helped || amendAttempt(context, () => ({ helped: true })),
  examine,
  actions: {
    tryAgain: { run: (context) => context.setGame(lastKnownWin(record.game, context.proofs)) },
    toggleCoach: { run: (context) => context.say('info', puzzleWords[context.language].coachIsQuiet) },
    // It would review the game that waits, and mark that as helped.
    review: { run: (context) => context.say('refusal', puzzleWords[context.language].noReview) },
  },
});

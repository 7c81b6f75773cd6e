import { seek } from '../../engine/game';
import { isWon, keyOf } from '../../engine/position';
import type { Button, ModeView, Prompt } from '../../protocol/snapshot';
import { dailyPuzzleOf, puzzleAt } from '../../puzzles/catalog';
import type { Puzzle } from '../../puzzles/puzzle';
import { attemptOf, attemptsIn, isSolvedIn, puzzleDataOf } from '../../statistics/attempts';
import { checksumOf } from '../../store/format';
import type { PlayRecord } from '../../store/record';
import { barWords } from '../../text/bar';
import { describeCause } from '../../text/causes';
import { describeIdea, themeName } from '../../text/ideas';
import { puzzleResultLine, puzzleWords } from '../../text/puzzles';
import { reviewWords } from '../../text/review';
import { tableWords } from '../../text/table';
import { highlightOfCause, judgeShown, lastKnownWin } from '../analysis/judgement';
import { helpButton } from '../analysis/offers';
import { boardOf } from '../board';
import { todayOf } from '../player-date';
import type { Context, Mode, Shown, State } from '../state';
import { HELP, HISTORY, MOVES } from './common-actions';
import { finishPrompt } from './finish-prompt';

/** None for one of the player's own mistakes. */
function listedOf(record: PlayRecord): Puzzle | undefined {
  const { puzzle } = puzzleDataOf(record);
  return typeof puzzle === 'number' ? puzzleAt(puzzle) : undefined;
}

/** The theme is half of the answer, so it is named only to a player who chose it. */
function titleOf(record: PlayRecord, { settings: { language }, clock }: State): string {
  const words = puzzleWords[language];
  const listed = listedOf(record);
  if (!listed) return words.own;
  const { daily, theme } = puzzleDataOf(record);
  const date = dailyPuzzleOf(todayOf(clock)) === listed.number ? todayOf(clock) : daily;
  const name = date === undefined ? words.numbered(listed.number) : words.daily(date);
  return [name, words.level(listed.level), ...(theme ? [themeName(listed.theme, language)] : [])].join(' · ');
}

function solvedPrompt({ record, game }: Shown, state: State): Omit<Prompt, 'yields'> {
  const { language } = state.settings;
  const words = puzzleWords[language];
  const listed = listedOf(record);
  const idea = listed ? describeIdea(listed, language) : record.win?.helped ? words.comesBack : words.mended;
  const next: Button = { label: words.next, action: { name: 'nextPuzzle' }, primary: true };
  const share: Button = {
    label: tableWords[language].menu.copyResult,
    action: { name: 'copyResult' },
    icon: 'export',
  };
  return {
    message: { icon: 'pass', text: `${words.solved} ${idea}`, tone: 'done' },
    buttons: isWon(game.position) ? [next, ...(listed ? [share] : [])] : finishPrompt(state).buttons,
  };
}

function promptOf(shown: Shown, state: State): Omit<Prompt, 'yields'> {
  const { record, game } = shown;
  const { judgement, notice } = state.aboutPosition;
  const { language } = state.settings;
  const words = puzzleWords[language];
  const { won, canFinish } = boardOf(game.position);
  if (record.win && (won || canFinish)) return solvedPrompt(shown, state);
  if (judgement?.verdict === 'lost') {
    const { retry, tryAgain } = reviewWords[language];
    return {
      message: { icon: 'error', text: retry.lost(describeCause(judgement.cause, language)), tone: 'loss' },
      buttons: [{ label: tryAgain, action: { name: 'tryAgain' }, primary: true }],
    };
  }
  const task = words.task(game.position.rotations);
  const isSolved = record.win !== undefined || isSolvedIn(state.results, listedOf(record)?.number);
  return {
    message: isSolved
      ? { icon: 'pass', text: `${words.solvedBefore} ${task}` }
      : { icon: 'target', text: task },
    buttons: notice?.buttons ?? [
      helpButton('nudge', language),
      { label: isSolved ? words.next : words.skip, action: { name: 'nextPuzzle' } },
    ],
  };
}

function view(shown: Shown, state: State): ModeView {
  const { highlight, judgement } = state.aboutPosition;
  const { message, buttons } = promptOf(shown, state);
  const leave: Button = {
    label: barWords[state.settings.language].toGame,
    action: { name: 'backToGame' },
    icon: 'close',
  };
  return {
    title: titleOf(shown.record, state),
    prompt: { message, yields: 'message', buttons: [...buttons, leave] },
    highlight: highlight ?? highlightOfCause(judgement?.cause, shown.game.position),
  };
}

/** A wrong turn counts once, however often it is shown. What follows the solving changes no result. */
function countSlip({ session, shown: { record, game } }: Context): void {
  const data = puzzleDataOf(record);
  const slip = checksumOf(keyOf(game.position));
  if (!record.win && !data.slips.includes(slip))
    session.amend({ data: { ...data, slips: [...data.slips, slip].sort() } });
}

/** Only a proved loss is told. A move that the solver cannot settle passes as any other. */
async function examine(context: Context, signal: AbortSignal): Promise<void> {
  const { game, proofs } = context;
  if (game.cursor === 0) return void (await proofs.askInGame(game, signal, false));
  if (!(await judgeShown(context, signal))) return;
  const isLost = context.state.aboutPosition.judgement?.verdict === 'lost';
  if (isLost && proofs.known(seek(game, game.cursor - 1).position)?.verdict !== 'lost') countSlip(context);
  if (isLost || isWon(game.position))
    context.say('narration', promptOf(context.shown, context.state).message.text);
}

/** An endgame to win, in which each move is judged. */
export const puzzleMode: Mode = {
  actions: {
    ...MOVES,
    ...HISTORY,
    ...HELP,
    tryAgain: { run: (context) => context.setGame(lastKnownWin(context.game, context.proofs)) },
  },
  refusal: (language) => puzzleWords[language].noReview,
  view,
  examine,
  share(record, { results, settings }) {
    const listed = listedOf(record);
    return (
      listed && {
        path: `/puzzle/${listed.number}`,
        result: puzzleResultLine(listed, attemptOf(record), attemptsIn(results), settings.language),
      }
    );
  },
};

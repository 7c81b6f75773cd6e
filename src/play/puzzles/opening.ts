import { parseDealNumber } from '../../engine/deal';
import { newGame } from '../../engine/game';
import type { Position } from '../../engine/position';
import { PUZZLE_COUNT, dailyPuzzleOf, puzzleAt } from '../../puzzles/catalog';
import { THEMES } from '../../puzzles/puzzle';
import type { PuzzleId, PuzzleRecord } from '../../store/puzzle-record';
import { newRecordId } from '../../store/record';
import { puzzleWords } from '../../text/puzzles';
import { todayOf } from '../player-date';
import { puzzleMode } from '../modes/puzzle';
import type { ActionSpec, Actions, Context } from '../state';
import { choosePuzzle, dueMistake } from './choice';

/** The puzzle that the player has moved in and not yet solved. */
function unfinished({ puzzles: { last } }: Context): PuzzleRecord | undefined {
  return last && last.game.steps.length > 0 && last.attempt.solvedOn === undefined ? last : undefined;
}

function show(context: Context, record: PuzzleRecord): void {
  context.show(puzzleMode({ ...record, isOpen: true }));
  const { title, prompt } = context.state.mode.view(context.state);
  context.say('narration', `${title}. ${prompt!.message.text}`);
}

function open(
  context: Context,
  puzzle: PuzzleId,
  start: Position,
  how: { theme?: string; daily?: number } = {},
): void {
  const begun = unfinished(context);
  const { theme, daily } = how;
  if (begun?.attempt.puzzle === puzzle && (daily === undefined || daily === begun.attempt.daily))
    return show(context, begun);
  const day = todayOf(context.state.clock);
  const attempt = { id: newRecordId(), puzzle, daily, at: Date.now(), day, helped: false, slips: 0 };
  show(context, { attempt, game: newGame(start), theme, isOpen: true });
}

function openNumbered(context: Context, number: number | undefined, how?: Parameters<typeof open>[3]): void {
  const puzzle = number === undefined ? undefined : puzzleAt(number);
  if (puzzle) open(context, puzzle.number, puzzle.start, how);
  else context.say('refusal', puzzleWords[context.language].badNumber(PUZZLE_COUNT));
}

async function openNext(context: Context, theme?: string): Promise<void> {
  const history = await context.puzzles.loadHistory();
  const last = context.puzzles.last?.attempt.puzzle;
  const mistake = theme === undefined && dueMistake(history, todayOf(context.state.clock), last);
  if (mistake) open(context, mistake.id, mistake.start);
  else openNumbered(context, choosePuzzle(history, theme, last), { theme });
}

/** A number, a theme's name, or nothing: the puzzle that was left unfinished, or else the next. */
async function openAsked(context: Context, argument: unknown): Promise<void> {
  const theme = THEMES.find((name) => name === argument);
  const begun = unfinished(context);
  if (argument === undefined && begun) show(context, begun);
  else if (argument === undefined || theme) await openNext(context, theme);
  else
    openNumbered(
      context,
      typeof argument === 'string'
        ? parseDealNumber(argument)
        : Number.isInteger(argument)
          ? (argument as number)
          : undefined,
    );
}

function isDate(date: unknown): date is number {
  const [, year, month, day] = /^(\d{4})(\d\d)(\d\d)$/.exec(typeof date === 'number' ? `${date}` : '') ?? [];
  return new Date(`${year}-${month}-${day}`).getUTCDate() === Number(day);
}

function openDaily(context: Context, argument: unknown): void {
  const today = todayOf(context.state.clock);
  const daily = argument ?? today;
  if (isDate(daily) && daily <= today) openNumbered(context, dailyPuzzleOf(daily), { daily });
  else context.say('refusal', puzzleWords[context.language].badDate);
}

const opening = (run: ActionSpec['run']): ActionSpec => ({ deals: true, needsDate: true, run });

export const START_PUZZLE: Actions = {
  puzzle: opening(openAsked),
  nextPuzzle: opening((context) => openNext(context, context.puzzles.last?.theme)),
  dailyPuzzle: opening(openDaily),
};

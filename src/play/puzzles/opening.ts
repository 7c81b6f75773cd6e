import { isDay } from '../../engine/days';
import { parseDealNumber } from '../../engine/deal';
import { newGame } from '../../engine/game';
import type { Position } from '../../engine/position';
import { PUZZLE_COUNT, dailyPuzzleOf, puzzleAt } from '../../puzzles/catalog';
import { THEMES } from '../../puzzles/puzzle';
import { attemptsIn, mistakesIn, puzzleDataOf, type PuzzleData } from '../../statistics/attempts';
import { decodeLayout } from '../../store/format';
import type { PlayRecord } from '../../store/record';
import { puzzleWords } from '../../text/puzzles';
import { todayOf } from '../player-date';
import { freshPlay, isUnfinished } from '../records';
import type { OpenedPlay } from '../session';
import type { Context } from '../state';
import { choosePuzzle, dueMistake } from './choice';

const KIND = 'puzzle';

/** Which puzzle, and how the player came to it. */
type Asked = Pick<PuzzleData, 'puzzle' | 'daily' | 'theme'>;

function show(context: Context, opened: OpenedPlay, data = puzzleDataOf(opened.record)): void {
  context.begin(opened);
  if (JSON.stringify(data) !== JSON.stringify(context.shown.record.data)) context.session.amend({ data });
  const { title, prompt } = context.mode.view(context.shown, context.state);
  context.say('narration', `${title}. ${prompt!.message.text}`);
}

/** Takes up the puzzle's latest play if it `goesOn`, and otherwise begins another. */
async function open(
  context: Context,
  asked: Asked,
  start: Position,
  goesOn: (record: PlayRecord) => boolean,
): Promise<void> {
  const subject = `${asked.puzzle}`;
  const latest = await context.session.openLast({ kind: KIND, subject });
  if (latest && goesOn(latest.record))
    return show(context, latest, { ...puzzleDataOf(latest.record), ...asked });
  const data: PuzzleData = { ...asked, at: Date.now(), day: todayOf(context.state.clock), slips: [] };
  show(context, { record: freshPlay(KIND, newGame(start), { subject, data }) });
}

/** A puzzle that the player has named comes back as it was left, even if it is solved. */
async function openNamed(context: Context, number: number | undefined, daily?: number): Promise<void> {
  const puzzle = number === undefined ? undefined : puzzleAt(number);
  if (puzzle)
    await open(context, { puzzle: puzzle.number, ...(daily && { daily }) }, puzzle.start, () => true);
  else context.say('refusal', puzzleWords[context.language].badNumber(PUZZLE_COUNT));
}

async function openChosen(context: Context, last: OpenedPlay | undefined, theme?: string): Promise<void> {
  const results = await context.loadResults();
  const [attempts, today] = [attemptsIn(results), todayOf(context.state.clock)];
  const besides = last && puzzleDataOf(last.record).puzzle;
  const mistake = theme === undefined && dueMistake(mistakesIn(results), attempts, today, besides);
  // Help on an earlier day must not follow a mistake that has come back to be won unaided.
  const isOfToday = (record: PlayRecord): boolean => !record.win && puzzleDataOf(record).day === today;
  if (mistake) return open(context, { puzzle: mistake.id }, decodeLayout(mistake.start), isOfToday);
  const { number, start } = puzzleAt(choosePuzzle(attempts, theme, besides))!;
  return open(context, { puzzle: number, theme }, start, ({ win }) => !win);
}

const lastPuzzle = ({ session }: Context): Promise<OpenedPlay | undefined> =>
  session.openLast({ kind: KIND });

/** Takes a number, a theme's name, or nothing for the puzzle that was left unfinished or else the next. */
export async function openPuzzle(context: Context, argument: unknown): Promise<void> {
  const theme = THEMES.find((name) => name === argument);
  if (argument !== undefined && !theme) {
    const isNumber = typeof argument === 'string' || Number.isInteger(argument);
    return openNamed(context, isNumber ? parseDealNumber(String(argument)) : undefined);
  }
  const last = await lastPuzzle(context);
  return !theme && last && isUnfinished(last.record) ? show(context, last) : openChosen(context, last, theme);
}

export async function openNextPuzzle(context: Context): Promise<void> {
  const last = await lastPuzzle(context);
  return openChosen(context, last, last && puzzleDataOf(last.record).theme);
}

export async function openDailyPuzzle(context: Context, argument: unknown): Promise<void> {
  const today = todayOf(context.state.clock);
  const date = argument ?? today;
  if (isDay(date) && date <= today) await openNamed(context, dailyPuzzleOf(date), date);
  else context.say('refusal', puzzleWords[context.language].badDate);
}

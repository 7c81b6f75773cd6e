import { isDay } from '../../engine/days';
import { parseDealNumber } from '../../engine/deal';
import { newGame } from '../../engine/game';
import type { Position } from '../../engine/position';
import { dailyPuzzleOf } from '../../puzzles/daily';
import { PUZZLE_COUNT, THEMES } from '../../puzzles/puzzle';
import { attemptsIn, mistakesIn, puzzleDataOf, seenIn, type PuzzleData } from '../../statistics/attempts';
import { latestRating, ratingsOf } from '../../statistics/rating';
import { decodeLayout } from '../../store/format';
import type { PlayRecord } from '../../store/record';
import { noteOf } from '../../store/result';
import { puzzleWords } from '../../text/puzzles';
import { todayOf } from '../player-date';
import { freshPlay, isUnfinished } from '../records';
import type { OpenedPlay } from '../session';
import type { Context } from '../state';
import { choosePuzzle, dueMistake } from './choice';

const KIND = 'puzzle';

/** Which puzzle, and how the player came to it. */
type Asked = Pick<PuzzleData, 'puzzle' | 'daily' | 'theme' | 'blunder'>;

export function announce(context: Context): void {
  const { title, prompt } = context.mode.view(context.shown, context.state);
  context.say('narration', `${title}. ${prompt!.message.text}`);
}

function show(context: Context, opened: OpenedPlay, data = puzzleDataOf(opened.record)): void {
  context.begin(opened);
  if (JSON.stringify(data) !== JSON.stringify(context.shown.record.data)) context.session.amend({ data });
  announce(context);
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

/** A puzzle that the player has named comes back as it was left, even if it is solved, unless it is to be `afresh`. */
export async function openNamed(
  context: Context,
  number: number | undefined,
  { daily, afresh = false }: { daily?: number; afresh?: boolean } = {},
): Promise<void> {
  const puzzle = (await context.loadCatalog()).at(number ?? 0);
  if (puzzle)
    await open(context, { puzzle: puzzle.number, ...(daily && { daily }) }, puzzle.start, () => !afresh);
  else context.say('refusal', puzzleWords[context.language].badNumber(PUZZLE_COUNT));
}

/** The results hold only what was played, so a puzzle that is left unsolved gets a note that it was seen. */
function noteSkip({ session, state }: Context, record: PlayRecord): void {
  const [day, at] = [todayOf(state.clock), Date.now()];
  session.addNote(noteOf(`${record.id}-${at}`, 'skip', { puzzle: puzzleDataOf(record).puzzle, day, at }, at));
}

/** A mistake that is due comes first, even before a puzzle that was left unfinished on an earlier day. */
async function openChosen(
  context: Context,
  chosenTheme: 'same' | string | undefined,
  resumes: boolean,
): Promise<void> {
  const [catalog, last] = await Promise.all([
    context.loadCatalog(),
    context.session.openLast({ kind: KIND }),
  ]);
  const today = todayOf(context.state.clock);
  const before = last && puzzleDataOf(last.record);
  const theme = chosenTheme === 'same' ? before?.theme : chosenTheme;
  const goesOn = resumes && last !== undefined && isUnfinished(last.record);
  if (goesOn && last.record.movedOn === today) return show(context, last);
  // A mistake that was only looked at on an earlier day has not been met today.
  const isSkipped =
    before && !last.record.win && !goesOn && (typeof before.puzzle === 'number' || before.day === today);
  if (isSkipped) noteSkip(context, last!.record);
  const results = await context.loadResults();
  const [attempts, seen] = [attemptsIn(results), seenIn(results)];
  const mistake = theme === undefined && dueMistake(mistakesIn(results), attempts, seen, today);
  // Help on an earlier day must not follow a mistake that has come back to be solved unaided.
  const isOfToday = (record: PlayRecord): boolean => !record.win && puzzleDataOf(record).day === today;
  if (mistake)
    return open(
      context,
      { puzzle: mistake.id, blunder: mistake.blunder },
      decodeLayout(mistake.start),
      isOfToday,
    );
  if (goesOn && typeof before!.puzzle === 'number') return show(context, last);
  const rating = latestRating(ratingsOf(attempts, catalog));
  const { number, start } = catalog.at(choosePuzzle(catalog, { rating, seen, theme, last: before?.puzzle }))!;
  return open(context, { puzzle: number, theme }, start, ({ win }) => !win);
}

/** Takes a number, a theme's name, or nothing for the puzzle that was left unfinished or else the next. */
export function openPuzzle(context: Context, argument: unknown): Promise<void> {
  const theme = THEMES.find((name) => name === argument);
  if (argument === undefined || theme) return openChosen(context, theme, !theme);
  const isNumber = typeof argument === 'string' || Number.isInteger(argument);
  return openNamed(context, isNumber ? parseDealNumber(String(argument)) : undefined);
}

export const openNextPuzzle = (context: Context): Promise<void> => openChosen(context, 'same', false);

/** One of the player's own mistakes will never be offered again. */
export function dismissMistake(context: Context): Promise<void> {
  const { puzzle } = puzzleDataOf(context.shown.record);
  if (typeof puzzle === 'string')
    context.session.addNote(noteOf(`${puzzle}-dismissed`, 'dismissal', { mistake: puzzle }, Date.now()));
  return openNextPuzzle(context);
}

export async function openDailyPuzzle(context: Context, argument: unknown): Promise<void> {
  const today = todayOf(context.state.clock);
  const date = argument ?? today;
  if (isDay(date) && date <= today) await openNamed(context, dailyPuzzleOf(date), { daily: date });
  else context.say('refusal', puzzleWords[context.language].badDate);
}

import { newGame } from '../../engine/game';
import type { Button, ModeView } from '../../protocol/snapshot';
import { isClean, attemptOf, seenIn, type PuzzleData } from '../../statistics/attempts';
import type { PlayRecord } from '../../store/record';
import type { Entry } from '../../store/result';
import { puzzleWords } from '../../text/puzzles';
import { reviewWords } from '../../text/review';
import { tableWords } from '../../text/table';
import { todayOf } from '../player-date';
import { nearestUnseen } from '../puzzles/choice';
import { announce } from '../puzzles/opening';
import { SOLVING, examinePuzzle, messageOf, solvingView, standingOf } from '../puzzles/solving';
import { freshPlay } from '../records';
import type { Context, Mode, Shown, State } from '../state';
import { HELP } from './common-actions';

// Puzzles that get harder until the first mistake. Each is a play of its own, which carries the run so far.

const KIND = 'streak';
const FIRST_RATING = 750;
const RISE = 60;

type StreakData = PuzzleData & {
  /** The puzzles that the run had solved before this one. */
  readonly score: number;
  readonly hasSkipped: boolean;
};

const dataOf = ({ data }: Pick<Entry, 'data'>): StreakData => data as StreakData;
const isOver = (record: PlayRecord): boolean => dataOf(record).slips.length > 0;
const scoreOf = (play: Pick<PlayRecord, 'id' | 'data' | 'win'>): number =>
  dataOf(play).score + Number(isClean(attemptOf({ ...play, helped: false })));

const bestOf = (record: PlayRecord, { results }: State): number =>
  results.reduce(
    (best, entry) => (entry.kind === KIND ? Math.max(best, scoreOf(entry)) : best),
    scoreOf(record),
  );

async function begin(
  context: Context,
  run: Pick<StreakData, 'score' | 'hasSkipped'>,
  last?: PlayRecord,
): Promise<void> {
  const [catalog, results] = await Promise.all([context.loadCatalog(), context.loadResults()]);
  const short = catalog.all.filter(
    ({ kind, number }) => kind !== 'win' && number !== (last && dataOf(last).puzzle),
  );
  const { number } = nearestUnseen(short, seenIn(results), FIRST_RATING + RISE * run.score);
  const data: StreakData = {
    ...run,
    puzzle: number,
    at: Date.now(),
    day: todayOf(context.state.clock),
    slips: [],
  };
  context.begin({ record: freshPlay(KIND, newGame(catalog.at(number)!.start), { data }) });
  announce(context);
}

/** Takes up the run that was left, or begins one. */
export async function openStreak(context: Context): Promise<void> {
  const [last] = await Promise.all([context.session.openLast({ kind: KIND }), context.loadCatalog()]);
  if (!last || isOver(last.record)) return begin(context, { score: 0, hasSkipped: false }, last?.record);
  context.begin(last);
  announce(context);
}

function goOn(context: Context): Promise<void> | void {
  const { record } = context.shown;
  const { hasSkipped } = dataOf(record);
  if (isOver(record)) return openStreak(context);
  if (record.win || !hasSkipped)
    return begin(context, { score: scoreOf(record), hasSkipped: hasSkipped || !record.win }, record);
}

function view(shown: Shown, state: State): ModeView {
  const { record } = shown;
  const { language } = state.settings;
  const { streak: words, next } = puzzleWords[language];
  const onward = (label: string): Button => ({ label, action: { name: 'nextPuzzle' } });
  const isRewarded = state.aboutPosition.isJustSolved && !isOver(record);
  const answer: Button = { label: reviewWords[language].retry.answer, action: { name: 'showAnswer' } };
  const share: Button = {
    label: tableWords[language].menu.copyResult,
    action: { name: 'copyResult' },
    icon: 'copy',
  };
  const ending = [
    { ...onward(words.again), primary: true },
    ...(standingOf(state) === 'solved' ? [] : [answer]),
    share,
  ];
  const going = record.win
    ? [{ ...onward(next), primary: true }]
    : dataOf(record).hasSkipped
      ? []
      : [onward(words.skip)];
  return solvingView(shown, state, {
    title: words[isOver(record) ? 'over' : 'title'](scoreOf(record), bestOf(record, state)),
    message: messageOf(shown, state),
    buttons: isOver(record) ? ending : isRewarded ? [] : going,
    reward: isRewarded ? { text: words.inARow(scoreOf(record)), button: onward(next) } : undefined,
  });
}

const { pauseOrResume, stepForward, changeSpeed, stopWatching } = HELP;

export const streakMode: Mode = {
  needsCatalog: true,
  actions: {
    ...SOLVING,
    ...{ pauseOrResume, stepForward, changeSpeed, stopWatching },
    showAnswer: {
      run: (context) => isOver(context.shown.record) && SOLVING.showAnswer!.run(context, undefined),
    },
    nextPuzzle: { run: goOn, bringsPlay: true },
  },
  refusal: (language) => puzzleWords[language].streak.noHelp,
  view,
  examine: examinePuzzle,
  share: (record, state) => ({
    path: `/puzzle/${dataOf(record).puzzle}`,
    result: () => puzzleWords[state.settings.language].streak.result(scoreOf(record), bestOf(record, state)),
  }),
};

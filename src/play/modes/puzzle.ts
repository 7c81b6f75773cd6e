import type { Button, ModeView } from '../../protocol/snapshot';
import { dailyPuzzleOf } from '../../puzzles/daily';
import { attemptOf, attemptsIn, attemptsWith, isSolvedIn, puzzleDataOf } from '../../statistics/attempts';
import { ratingsOf } from '../../statistics/rating';
import type { PlayRecord } from '../../store/record';
import { barWords } from '../../text/bar';
import { themeName } from '../../text/ideas';
import { puzzleResultLine, puzzleWords } from '../../text/puzzles';
import { reviewWords } from '../../text/review';
import { tableWords } from '../../text/table';
import { watchPlan } from '../analysis/autoplay';
import { hint, nudge } from '../analysis/hints';
import { helpButton } from '../analysis/offers';
import { boardOf } from '../board';
import { todayOf } from '../player-date';
import { dismissMistake } from '../puzzles/opening';
import {
  SOLVING,
  examinePuzzle,
  forTask,
  listedOf,
  messageOf,
  solvingView,
  standingOf,
} from '../puzzles/solving';
import { positional, type Mode, type Shown, type State } from '../state';
import { HELP } from './common-actions';

/** The theme is half of the answer, so it is named only to a player who chose it. */
function titleOf(record: PlayRecord, state: State): string {
  const { language } = state.settings;
  const words = puzzleWords[language];
  const listed = listedOf(record, state);
  if (!listed) return words.own;
  const { daily, theme } = puzzleDataOf(record);
  const today = todayOf(state.clock);
  const date = dailyPuzzleOf(today) === listed.number ? today : daily;
  const name = date === undefined ? words.numbered(listed.number) : words.daily(date);
  return [name, words.rated(listed.rating), ...(theme ? [themeName(listed.theme, language)] : [])].join(
    ' · ',
  );
}

/** The player's rating, if this attempt moved it. A mistake that needed help says that it will come back. */
function rewardText(record: PlayRecord, { results, catalog, settings }: State): string | undefined {
  const words = puzzleWords[settings.language];
  if (typeof puzzleDataOf(record).puzzle !== 'number')
    return record.win?.helped ? words.comesBack : undefined;
  const rated = ratingsOf(attemptsWith(record, results), catalog!).find(
    ({ attempt }) => attempt.id === record.id,
  );
  return rated && words.yourRating(rated.rating, rated.change);
}

function buttonsWhenSolved({ record, game }: Shown, state: State): Button[] {
  const { language } = state.settings;
  const listed = listedOf(record, state);
  const { won, canFinish } = boardOf(game.position);
  const buttons: (Button | false | undefined)[] = [
    canFinish
      ? { label: barWords[language].finish, action: { name: 'finish' } }
      : listed?.kind === 'win' &&
        !won && { label: puzzleWords[language].playOut, action: { name: 'watchSolution' } },
    listed && { label: tableWords[language].menu.copyResult, action: { name: 'copyResult' }, icon: 'copy' },
  ];
  return buttons.filter((button) => !!button);
}

function view(shown: Shown, state: State): ModeView {
  const { record } = shown;
  const { notice, isJustSolved } = state.aboutPosition;
  const { language } = state.settings;
  const words = puzzleWords[language];
  const { tryAgain, retry } = reviewWords[language];
  const listed = listedOf(record, state);
  const standing = standingOf(state);
  const wasSolved = record.win !== undefined || isSolvedIn(state.results, listed?.number);
  const next: Button = { label: wasSolved ? words.next : words.skip, action: { name: 'nextPuzzle' } };
  const dismiss: Button[] = listed ? [] : [{ label: words.dismiss, action: { name: 'dismissMistake' } }];
  const buttons: Record<typeof standing, readonly Button[]> = {
    going: notice?.buttons ?? [helpButton('nudge', language), ...dismiss, next],
    failed: [
      { label: tryAgain, action: { name: 'tryAgain' }, primary: true },
      { label: retry.answer, action: { name: 'showAnswer' } },
      next,
    ],
    solved: [...buttonsWhenSolved(shown, state), ...(isJustSolved ? [] : [{ ...next, primary: true }])],
  };
  const message = messageOf(shown, state);
  return solvingView(shown, state, {
    title: titleOf(record, state),
    message:
      wasSolved && standing === 'going'
        ? { icon: 'pass', text: `${words.solvedBefore} ${message.text}` }
        : message,
    buttons: buttons[standing],
    reward: isJustSolved ? { text: rewardText(record, state), button: next } : undefined,
  });
}

/** A short task from a real game, in which each move is judged. */
export const puzzleMode: Mode = {
  needsCatalog: true,
  actions: {
    ...SOLVING,
    ...HELP,
    hint: positional(forTask(hint)),
    nudge: { run: forTask(nudge) },
    watchSolution: { run: forTask(watchPlan) },
    dismissMistake: { run: dismissMistake },
  },
  refusal: (language) => puzzleWords[language].noReview,
  view,
  examine: examinePuzzle,
  share(record, state) {
    const listed = listedOf(record, state);
    return (
      listed && {
        path: `/puzzle/${listed.number}`,
        result: () =>
          puzzleResultLine(listed, attemptOf(record), attemptsIn(state.results), state.settings.language),
      }
    );
  },
};

import { MAX_ROTATIONS, STANDARD_ROTATIONS } from '../engine/position';
import { DIFFICULTIES, type Difficulty } from '../engine/verdict';
import { levelAfter, type GradedResult } from '../statistics/level';
import { dealResultsOf, resultOf, type DealResult } from '../statistics/outcome';
import type { WantedDeal } from './analysis/deal-finder';
import { gameOf } from './session';
import type { State } from './state';

/** Outside these numbers of rotations, a grade is too rare to find while the player waits. */
const ROTATIONS: Record<Difficulty, { readonly least: number; readonly most: number }> = {
  easy: { least: STANDARD_ROTATIONS, most: MAX_ROTATIONS },
  medium: { least: 1, most: MAX_ROTATIONS },
  hard: { least: 0, most: 8 },
};

/** With thousands of games, working them out at each showing would delay the table. */
const dealResults = new WeakMap<State['results'], DealResult[]>();

/** The results, with the game in progress as it stands: the state's result for it may be older. */
function gradedResults({ results, session }: State): GradedResult[] {
  const deals = dealResults.get(results) ?? dealResultsOf(results);
  dealResults.set(results, deals);
  const graded = (list: DealResult[]): GradedResult[] =>
    list.map(({ game, outcome }) => ({ difficulty: game.rating.difficulty, outcome }));
  const record = gameOf(session);
  if (!record?.played || record.origin === 'imported') return graded(deals);
  const isThisDeal = ({ game }: DealResult): boolean => game.deal === record.game.deal;
  if (deals.some((deal) => isThisDeal(deal) && deal.game.win)) return graded(deals);
  const { win, isPractice } = resultOf(record, results);
  const won = win?.helped || isPractice ? 'helped' : 'won';
  return [
    ...graded(deals.filter((deal) => !isThisDeal(deal))),
    { difficulty: record.rating.difficulty, outcome: win ? won : 'unfinished' },
  ];
}

/** The grade that the player has named, by a command or in the settings. */
export function chosenGrade({ settings }: State, asked?: Difficulty): Difficulty | undefined {
  return asked ?? DIFFICULTIES.find((grade) => grade === settings.difficulty);
}

function unchosenGrade(state: State): Difficulty | undefined {
  if (state.settings.difficulty === 'auto') return levelAfter(gradedResults(state));
  // A newcomer's first game is an easy one.
  return gameOf(state.session) ? undefined : 'easy';
}

function nearestWithin(rotations: number, wanted: Difficulty): Difficulty | undefined {
  const isFound = (grade: Difficulty): boolean =>
    rotations >= ROTATIONS[grade].least && rotations <= ROTATIONS[grade].most;
  return ([wanted, 'medium', 'hard'] as const).find(isFound);
}

/** The winnable deal that is wanted next. Asking for a difficulty asks for one, whatever the settings say. */
export function wantedDealOf(state: State, asked?: Difficulty): WantedDeal | undefined {
  const { deals, rotations } = state.settings;
  if (!asked && deals === 'random') return undefined;
  const wanted = chosenGrade(state, asked) ?? unchosenGrade(state);
  const met = [...state.results.map(({ deal }) => deal), gameOf(state.session)?.game.deal];
  return {
    rotations,
    difficulty: wanted && nearestWithin(rotations, wanted),
    avoid: met.filter((deal) => deal !== undefined),
  };
}

import { dealPosition, randomDealNumber } from '../engine/deal';
import { newGame, seek } from '../engine/game';
import { STANDARD_ROTATIONS, isWon } from '../engine/position';
import type { Difficulty } from '../engine/verdict';
import { dealResultsOf } from '../statistics/outcome';
import type { Origin } from '../store/record';
import { dealWords } from '../text/deals';
import { playWords } from '../text/play';
import { todayOf } from './player-date';
import { freshGame, isDailyDeal, isGame, isUnfinished } from './records';
import { gameOf, type OpenedPlay } from './session';
import type { ActionSpec, Context } from './state';
import { chosenGrade, wantedDealOf } from './wanted-deal';

const SEARCH_MS = 10_000;
/** With no game on the table there is no place to show progress, so the first search is short. */
const FIRST_SEARCH_MS = 2000;

export function putOnTable(context: Context, opened: OpenedPlay): void {
  const { record } = opened;
  const words = dealWords[context.language];
  const isOther = record.id !== gameOf(context.state.session)?.id;
  context.begin(opened);
  const left = isOther ? context.state.session?.previous : undefined;
  const dealt = record.played ? words.resumed : words.dealt(record.game.deal);
  const wayBack = record.game.steps.length === 0 ? words.undoReturns : words.previousKept;
  if (left && isUnfinished(left)) context.say('info', `${dealt} ${wayBack}`);
  else context.say('narration', dealt);
}

function dealNumbered(
  context: Context,
  deal: number,
  origin: Origin,
  rotations: number = context.state.settings.rotations,
): void {
  putOnTable(context, { record: freshGame(newGame(dealPosition(deal, rotations), deal), origin) });
}

/** A deal that the player has named, by a number, a link or a result line. */
export function openDeal(
  context: Context,
  deal: number,
  rotations = context.state.settings.rotations,
): void | Promise<void> {
  return isDailyDeal(deal, rotations)
    ? openDaily(context, deal)
    : dealNumbered(context, deal, 'numbered', rotations);
}

export async function newDeal(context: Context, difficulty?: Difficulty): Promise<void> {
  const { state, deals, proofs } = context;
  const wanted = wantedDealOf(state, difficulty);
  if (!wanted) return dealNumbered(context, randomDealNumber(), 'random');
  const ms = state.session ? SEARCH_MS : FIRST_SEARCH_MS;
  const spare = deals.takeSpare(wanted);
  const search = spare
    ? { found: spare }
    : await context.search({ what: 'deal' }, (signal) => deals.find(wanted, ms, signal));
  if (!search) return;
  if (!search.found) {
    dealNumbered(context, randomDealNumber(), 'random');
    return context.say('info', dealWords[context.language].noneFound(wanted.rotations));
  }
  const { deal, line } = search.found;
  const start = dealPosition(deal, wanted.rotations);
  proofs.learn(start, line);
  const rating = {
    verdict: proofs.known(start)?.verdict ?? 'unknown',
    difficulty: wanted.difficulty,
  } as const;
  putOnTable(context, { record: freshGame(newGame(start, deal), 'winnable', rating) });
  const chosen = chosenGrade(state, difficulty);
  if (chosen && wanted.difficulty && chosen !== wanted.difficulty)
    context.say('info', dealWords[context.language].tooRare(chosen, wanted.difficulty, wanted.rotations));
}

/** A day that is won opens its first win, however often it has been played since. */
export async function openDaily(context: Context, deal: number): Promise<void> {
  const { session } = context;
  const games = (await context.loadResults()).filter((game) => game.deal === deal && game.origin === 'daily');
  const won = dealResultsOf(games).find(({ game }) => game.win)?.game;
  const opened = (won && (await session.open(won.id))) ?? (await session.openLast({ subject: `${deal}` }));
  if (!opened) return dealNumbered(context, deal, 'daily', STANDARD_ROTATIONS);
  const end = seek(opened.record.game, Infinity);
  const showsWin =
    opened.record.win && isWon(end.position) && opened.record.id !== context.state.session?.record.id;
  putOnTable(context, showsWin ? { ...opened, record: { ...opened.record, game: end } } : opened);
}

/** Today's deal, where a practice game of it stays on the table. */
export async function dailyDeal(context: Context): Promise<void> {
  const today = todayOf(context.state.clock);
  const record = gameOf(context.state.session);
  const isInProgress = record?.origin === 'daily' && record.game.deal === today && isUnfinished(record);
  const opened = isInProgress ? await context.session.open(record.id) : undefined;
  return opened ? putOnTable(context, opened) : openDaily(context, today);
}

/** Leaves a puzzle or a lesson. On a first use no game waits behind it. */
export async function backToGame(context: Context): Promise<void> {
  const { session, state } = context;
  if (state.session && isGame(state.session.record)) return;
  const waiting = session.previous ?? (state.session && (await session.openLast({})));
  return waiting ? context.begin(waiting) : session.dealUnasked(() => newDeal(context));
}

export function previousGame(context: Context): void {
  const words = playWords[context.language];
  if (!context.state.session?.previous) return context.say('refusal', words.noPreviousGame);
  context.session.goBack();
  context.setReview(undefined);
  context.say('info', words.backToGame);
}

/** An action whose argument is the id of a saved game. */
export const withSavedGame = (
  run: (context: Context, opened: OpenedPlay) => unknown,
): ActionSpec<string> => ({
  async run(context, id) {
    const opened = await context.session.open(id);
    if (opened && isGame(opened.record)) return run(context, opened);
    return context.say('refusal', dealWords[context.language].gone);
  },
});

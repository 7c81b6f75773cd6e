import * as v from 'valibot';
import { dealPosition, randomDealNumber } from '../engine/deal';
import { newGame, seek } from '../engine/game';
import { STANDARD_ROTATIONS, isWon } from '../engine/position';
import type { Difficulty } from '../engine/verdict';
import { dealResultsOf } from '../statistics/outcome';
import type { Origin } from '../store/record';
import { dealWords } from '../text/deals';
import { playWords } from '../text/play';
import { todayOf } from './player-date';
import { freshRecord, isUnfinished } from './records';
import type { OpenedGame } from './session';
import { action, type ActionSpec, type Context } from './state';
import { chosenGrade, wishOf } from './wish';

const SEARCH_MS = 10_000;
/** With no game on the table there is no place to show progress, so the first search is short. */
const FIRST_SEARCH_MS = 2000;

export function putOnTable(context: Context, opened: OpenedGame): void {
  const { record } = opened;
  const words = dealWords[context.language];
  const isOther = record.id !== context.state.session?.record.id;
  context.session.begin(opened);
  const left = isOther ? context.state.session?.previous : undefined;
  context.show();
  const dealt = record.played ? words.resumed : words.dealt(record.game.deal);
  const wayBack = record.game.steps.length === 0 ? words.undoReturns : words.previousKept;
  if (left && isUnfinished(left)) context.say('info', `${dealt} ${wayBack}`);
  else context.say('narration', dealt);
}

export function dealNumbered(
  context: Context,
  deal: number,
  origin: Origin,
  rotations: number = context.state.settings.rotations,
): void {
  putOnTable(context, { record: freshRecord(newGame(dealPosition(deal, rotations), deal), origin) });
}

export async function newDeal(context: Context, difficulty?: Difficulty): Promise<void> {
  const { state, deals, proofs } = context;
  const wish = wishOf(state, difficulty);
  if (!wish) return dealNumbered(context, randomDealNumber(), 'random');
  const ms = state.session ? SEARCH_MS : FIRST_SEARCH_MS;
  const spare = deals.takeSpare(wish);
  const search = spare
    ? { found: spare }
    : await context.search({ what: 'deal' }, (signal) => deals.find(wish, ms, signal));
  if (!search) return;
  if (!search.found) {
    dealNumbered(context, randomDealNumber(), 'random');
    return context.say('info', dealWords[context.language].noneFound(wish.rotations));
  }
  const { deal, line } = search.found;
  const start = dealPosition(deal, wish.rotations);
  proofs.learn(start, line);
  const rating = { verdict: proofs.known(start)?.verdict ?? 'unknown', difficulty: wish.difficulty } as const;
  putOnTable(context, { record: freshRecord(newGame(start, deal), 'winnable', rating) });
  const chosen = chosenGrade(state, difficulty);
  if (chosen && wish.difficulty && chosen !== wish.difficulty)
    context.say('info', dealWords[context.language].tooRare(chosen, wish.difficulty, wish.rotations));
}

/** A day that is won opens its first win, however often it has been played since. */
export async function openDaily(context: Context, deal: number): Promise<void> {
  const { session } = context;
  const games = (await context.loadResults()).filter((game) => game.deal === deal && game.origin === 'daily');
  const won = dealResultsOf(games).find(({ game }) => game.win)?.game;
  const opened = (won && (await session.open(won.id))) ?? (await session.openDaily(deal));
  if (!opened) return dealNumbered(context, deal, 'daily', STANDARD_ROTATIONS);
  const end = seek(opened.record.game, Infinity);
  const showsWin =
    opened.record.win && isWon(end.position) && opened.record.id !== context.state.session?.record.id;
  putOnTable(context, showsWin ? { ...opened, record: { ...opened.record, game: end } } : opened);
}

/** Today's deal, where a practice game of it stays on the table. */
export async function dailyDeal(context: Context): Promise<void> {
  const today = todayOf(context.state.clock);
  const record = context.state.session?.record;
  const isOnTable = record?.origin === 'daily' && record.game.deal === today && isUnfinished(record);
  return isOnTable ? putOnTable(context, context.session.copy) : openDaily(context, today);
}

/** On a first use a puzzle has no game behind it. */
export function backToGame(context: Context): void | Promise<void> {
  return context.state.session ? context.show() : context.session.dealUnasked(() => newDeal(context));
}

export function previousGame(context: Context): void {
  const words = playWords[context.language];
  if (!context.state.session?.previous) return context.say('refusal', words.noPreviousGame);
  context.session.goBack();
  context.show();
  context.say('info', words.backToGame);
}

/** An action whose argument is the id of a saved game. */
export const withSavedGame = (run: (context: Context, opened: OpenedGame) => unknown): ActionSpec =>
  action({
    argument: v.string(),
    async run(context, id) {
      const opened = await context.session.open(id);
      return opened ? run(context, opened) : context.say('refusal', dealWords[context.language].gone);
    },
  });
